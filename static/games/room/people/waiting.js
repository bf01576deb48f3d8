// A room before the start: choosing characters and inviting friends.

/** @import { Child } from "../../lib/dom.js" */
/** @import { Seat } from "../../lib/types.js" */
/** @import { Context } from "../context.js" */

import { boot, page } from "../../lib/boot.js";
import { h } from "../../lib/dom.js";
import { recall } from "../../lib/memory.js";
import { can, isHost, mySeats } from "../../lib/rooms.js";
import { freshSalt } from "../../lib/witness.js";
import { noticesOffer } from "../../notices/offer.js";
import { isolated } from "../../text/format.js";
import { t } from "../../text/index.js";
import { nicknameField, requirePlayer, wayBack } from "../../ui/nickname.js";
import { button, choice, field, iconButton, nameOf } from "../../ui/widgets.js";
import { characterButtons } from "../setup/characters.js";
import { invitation } from "../setup/invite.js";
import { listingSwitch, ratingNote } from "../setup/listing.js";
import { teach } from "../setup/new-room.js";
import { arrival, matchRules, wayOn } from "./match.js";
import { commitment, excludedList, exitButtons, optionTags, seatLabel, seatTags } from "./roster.js";

/** @type {"me" | "neighbour" | "easy" | "strong"} Whom the next choice of a character seats. */
let choosingFor = "me";
let neighbour = "";
let salting = false;
/** Someone who comes back, as to a rematch, wants the seats before the characters. */
const cameSeated = page.room.you.length > 0;

/** @param {Context} context @param {Child} chat */
export function waitingRoom(context, chat) {
  const { feed, game, invite } = context;
  const { room } = feed;
  const { match } = room;
  const seats = room.seats.map((seat) => seatRow(context, seat));
  return h(
    "div.waiting",
    { class: (cameSeated || match) && "returned" },
    h("header", null, h("h1", null, match ? h("bdi", null, match.name) : game.title), optionTags(context)),
    (!match || room.you.length > 0) && h("section.card.picker", null, picker(context)),
    h(
      "section.card.seated",
      null,
      h("h2", null, t.waiting.seats),
      seats.length ? h("ul.seats", null, seats) : h("p.empty", null, t.waiting.nobody),
      match ? arrival(context) : starter(context),
      excludedList(context),
      boot.me && !room.you.length && !isHost(room) && wayBack(t.room.yourSeat),
      h("p.row", null, wayOn(room), exitButtons(context)),
      commitment(room),
    ),
    h(
      "section.card.inviting",
      null,
      match
        ? [h("h2", null, t.match.rules), matchRules(game, room.options).map((rule) => h("p", null, rule))]
        : [h("h2", null, t.invite.title), invitation(invite), listingSwitch(context)],
      noticesOffer(room, context.redraw),
    ),
    h("section.card.talk", null, h("h2", null, t.room.tabs.chat), chat),
  );
}

/** A rematch seats its players with no salt, since one must come after its commitment. @param {Context} context */
export async function saltMySeats({ feed }) {
  // In a match a salt says “I am here”, which is for its player to say.
  if (salting || feed.room.status !== "waiting" || feed.room.match) return;
  salting = true;
  for (const { seat, id } of mySeats(feed.room).filter((each) => !each.salt)) {
    // If the game starts first, the seat plays without one.
    await feed.call("PATCH", `/seats/${seat}?id=${id}`, { salt: freshSalt(feed.room) }).catch(() => null);
  }
  salting = false;
}

/** @param {Context} context */
function picker({ feed, game, client, redraw }) {
  const { room } = feed;
  const [own] = mySeats(room);
  if (!own && !can(room, "sit")) {
    const removed = !isHost(room) && room.excluded.length > 0;
    return h("p.empty", null, removed ? t.waiting.removed : t.waiting.full);
  }
  /** @type {[typeof choosingFor, string][]} */
  const takers = [["me", t.waiting.me]];
  if (own && can(room, "sit")) takers.push(["neighbour", t.waiting.neighbour]);
  if (can(room, "add_bot")) takers.push(["easy", t.bots.easy], ["strong", t.bots.strong]);
  if (!takers.some(([who]) => who === choosingFor)) choosingFor = "me";
  const changing = choosingFor === "me" && own;
  const choose = async (/** @type {string} */ character) => {
    await requirePlayer();
    const bot = choosingFor === "easy" || choosingFor === "strong";
    if (changing) await feed.call("PATCH", `/seats/${own.seat}?id=${own.id}`, { character });
    else if (bot) await feed.call("POST", "/seats", { character, bot: choosingFor });
    else {
      const name = choosingFor === "neighbour" ? neighbour.trim() : "";
      await feed.call("POST", "/seats", { character, salt: freshSalt(room), name });
      neighbour = "";
      if (!recall(`taught:${game.id}`, false)) teach(room);
      redraw();
    }
    // On a phone the seats lie far below, and nothing would seem to have happened.
    document.querySelector(".seated")?.scrollIntoView({ block: "nearest" });
  };
  const chooseFor = (/** @type {typeof choosingFor} */ who) => {
    choosingFor = who;
    redraw();
  };
  const oninput = (/** @type {any} */ { target }) => {
    neighbour = target.value;
  };
  return [
    h("h2", null, changing ? t.waiting.change : t.waiting.choose),
    !own && ratingNote(game, room.club),
    nicknameField(),
    takers.length > 1 && choice(t.waiting.chooseFor, takers, choosingFor, chooseFor),
    choosingFor === "neighbour" &&
      field(t.waiting.neighbourName, h("input", { maxlength: 40, value: neighbour, oninput })),
    characterButtons(game, client, room, choose, changing ? own.character : undefined),
  ];
}

/** @param {Context} context @param {Seat} seat */
function seatRow(context, seat) {
  const { feed, client, game } = context;
  const own = feed.room.you.includes(seat.seat);
  const label = own ? t.waiting.standUp : t.waiting.remove(nameOf(seat));
  const character = h("small", null, game.words.nouns[seat.character].name, " ", seatTags(feed.room, seat));
  return h(
    "li",
    { key: seat.id },
    client.portrait(seat.character),
    h("div", null, seatLabel(context, seat.seat), character),
    can(feed.room, "free_seat", seat.seat) &&
      iconButton("close", label, () => feed.call("DELETE", `/seats/${seat.seat}?id=${seat.id}`)),
  );
}

/** @param {Context} context */
function starter({ feed, game }) {
  const { room } = feed;
  if (!isHost(room)) return room.host && h("p", null, t.waiting.hostStarts(isolated(room.host.name)));
  const obstacle =
    !can(room, "start") &&
    (room.seats.length < game.min_seats ? t.waiting.needs(game.min_seats) : t.waiting.opponentExpected);
  const start = () => feed.call("POST", `/start?seats=${room.seats.map((seat) => seat.id)}`);
  const attributes = { class: "primary wide", "aria-disabled": String(!!obstacle), "data-home": !obstacle };
  return [button(t.waiting.start, start, attributes), obstacle && h("small", null, obstacle)];
}
