// A room before the start: a table with the invite on it, the seats round it, and Start.

/** @import { Child } from "../../lib/dom.js" */
/** @import { Room, Seat } from "../../lib/types.js" */
/** @import { Context } from "../context.js" */

import { boot, page } from "../../lib/boot.js";
import { h, icon, meaning } from "../../lib/dom.js";
import { can, isHost, mySeats } from "../../lib/rooms.js";
import { freshSalt } from "../../lib/witness.js";
import { noticesOffer } from "../../notices/offer.js";
import { isolated } from "../../text/format.js";
import { t } from "../../text/index.js";
import { words as podium } from "../../text/podium-en.js";
import { isKeptOut, keptOutNote, wayBack } from "../../ui/nickname.js";
import { attempt, button, iconButton, nameOf } from "../../ui/widgets.js";
import { invitation, nameLanguageInAddress } from "../setup/invite.js";
import { listingSwitch, ratingNote } from "../setup/listing.js";
import { shareInvite } from "../sharing.js";
import { arrival, matchRules, wayOn } from "./match.js";
import {
  commitment,
  excludedList,
  exitButtons,
  optionsOf,
  optionTags,
  seatLabel,
  streamLink,
} from "./roster.js";
import { openWhileWaiting, redrawDialogs } from "./waiting-dialogs.js";
import { askWhoSits } from "./waiting-picker.js";

let salting = false;

/** @param {Context} context @param {Child} chat */
export function waitingRoom(context, chat) {
  const { feed, game } = context;
  const { room } = feed;
  const { match } = room;
  const count = match ? room.seats.length : game.max_seats;
  const seats = Array.from({ length: count }, (_, index) =>
    room.seats[index] ? takenSeat(context, room.seats[index]) : freeSeat(context, index),
  );
  redrawDialogs();
  return h(
    "div.waiting",
    { mounted: nameLanguageInAddress },
    h(
      "header",
      null,
      h("h1", null, match ? h("bdi", null, match.name) : game.title),
      h(
        "p",
        null,
        optionsOf(context).map((each, index) => [index > 0 && " · ", h("bdi", null, each)]),
      ),
      iconButton("sliders", t.waiting.about, () => showDetails(context), { class: "square" }),
    ),
    h(
      "div.gathering",
      { vars: { side: Math.ceil(count / 2) } },
      h("div.tabletop", null, match ? matchTerms(context) : inviteOnTable(context)),
      h("ul.chairs", { "aria-label": t.waiting.seats }, seats),
    ),
    h("div.starter", null, match ? arrival(context) : starter(context)),
    h("section.card.chatter", { "aria-label": t.room.tabs.chat }, noticesOffer(room, context.redraw), chat),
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
function inviteOnTable(context) {
  const { invite, feed } = context;
  const show = () => openWhileWaiting(t.invite.title, () => [invitation(invite), streamLink(feed.room)]);
  if (!page.admits_newcomers) return h("div", null, h("p", null, t.invite.noNewcomers));
  if (!invite) return h("div", null, h("p", null, t.invite.onlyHere), button(t.invite.title, show));
  return [
    h(
      "button.code",
      { type: "button", "aria-label": t.invite.enlarge, title: t.invite.enlarge, onclick: attempt(show) },
      h("img.qr", { src: invite.qr, alt: "" }),
    ),
    h("div", null, h("h2", null, t.invite.title), shareInvite()),
  ];
}

/** @param {Context} context */
function matchTerms({ feed: { room }, game }) {
  const rules = () => matchRules(game, room.options).map((rule) => h("p", null, rule));
  return h(
    "div",
    null,
    button(t.match.rules, () => openWhileWaiting(t.match.rules, rules), { class: "small" }),
    wayOn(room),
  );
}

/** All that is seldom wanted before the start. @param {Context} context */
function showDetails(context) {
  const { feed, game } = context;
  openWhileWaiting(t.waiting.about, () => [
    optionTags(context),
    ratingNote(game, feed.room.club),
    !feed.room.match && listingSwitch(context),
    excludedList(context),
    commitment(feed.room),
    boot.me && !feed.room.you.length && !isHost(feed.room) && wayBack(t.room.yourSeat),
    h("p.row", null, wayOn(feed.room), exitButtons(context)),
  ]);
}

/** @param {Context} context @param {Seat} seat */
function takenSeat(context, seat) {
  const { feed, client, game } = context;
  const { room } = feed;
  const own = room.you.includes(seat.seat);
  const hosts = seat.player !== null && seat.player === room.host?.id;
  const note = seat.expected
    ? t.room.expected
    : seat.bot
      ? t.bots[seat.bot]
      : game.words.nouns[seat.character].name;
  const figure = [
    client.portrait(seat.character),
    hosts && h("span.host", meaning(t.room.host), icon("tankard")),
    winsOf(room, seat.seat),
    seatLabel(context, seat.seat),
    h("small", null, own && !seat.expected && `${t.room.you}: `, note),
  ];
  const change = attempt(() => askWhoSits(context, seat));
  const free = () => feed.call("DELETE", `/seats/${seat.seat}?id=${seat.id}`);
  return h(
    "li.taken",
    { key: seat.id, class: [`seat-${seat.seat}`, own && "own", seat.expected && "expected"] },
    own
      ? h("button.chair", { type: "button", title: t.waiting.change, onclick: change }, figure)
      : h("div.chair", null, figure),
    can(room, "free_seat", seat.seat) &&
      iconButton("close", own ? t.waiting.standUp : t.waiting.remove(nameOf(seat)), free),
  );
}

/** The evening's score, on the chairs, where it takes no room. @param {Room} room @param {number} seat */
function winsOf({ evening }, seat) {
  if (!evening?.wins[seat]) return null;
  return h("b.wins", { title: podium.evening(evening.games) }, podium.wins(evening.wins[seat]));
}

/** The first says what a tap on any does. @param {Context} context @param {number} index */
function freeSeat(context, index) {
  const { room } = context.feed;
  const first = index === room.seats.length;
  if (isKeptOut(room) || (!can(room, "sit") && !can(room, "add_bot")))
    return h(
      "li.free",
      { key: `free ${index}` },
      h("div.chair", null, h("span.stool"), h("small", null, t.waiting.free)),
    );
  const addition = can(room, "add_bot") ? t.waiting.addBot : t.waiting.addFriend;
  const words = first && room.you.length > 0 ? addition : t.waiting.free;
  return h(
    "li.free",
    { key: `free ${index}` },
    h(
      "button.chair",
      { type: "button", tabindex: !first && -1, onclick: attempt(() => askWhoSits(context)) },
      h("span.stool", null, icon("plus")),
      h("small", null, words),
    ),
  );
}

/** What is wanted of the viewer now. @param {Context} context */
function starter(context) {
  const { feed, game } = context;
  const { room } = feed;
  if (isKeptOut(room)) return keptOutNote();
  const toSit = !room.you.length && can(room, "sit");
  const sit =
    toSit &&
    button(t.waiting.sit, () => askWhoSits(context), {
      key: "sit",
      class: "primary wide sit",
      "data-home": true,
    });
  const say = (/** @type {string} */ words) => h("p", { role: "status" }, words);
  if (!isHost(room)) {
    if (room.you.length) return room.host && say(t.waiting.hostStarts(isolated(room.host.name)));
    return sit || say(room.excluded.length ? t.waiting.removed : t.waiting.full);
  }
  const ready = can(room, "start");
  if (toSit && !ready) return sit;
  const obstacle =
    room.seats.length < game.min_seats ? t.waiting.needs(game.min_seats) : t.waiting.opponentExpected;
  const start = () => feed.call("POST", `/start?seats=${room.seats.map((seat) => seat.id)}`);
  const attributes = {
    key: "start",
    class: toSit ? "wide start" : "primary wide start",
    "aria-disabled": String(!ready),
    "data-home": ready,
  };
  return [
    h("div", null, sit, button(t.waiting.start, start, attributes)),
    !ready && h("small", null, obstacle),
  ];
}
