// What stands above the table when something needs the viewer's attention.

/** @import { Child } from "../dom.js" */
/** @import { Room } from "../types.js" */
/** @import { Context } from "./context.js" */

import { boot, page } from "../boot.js";
import { h } from "../dom.js";
import { requirePlayer, wayBack } from "../nickname.js";
import { noticesOffer } from "../notices/offer.js";
import { isolated } from "../text/format.js";
import { t } from "../text/index.js";
import { button, nameOf, openDialog, toast } from "../widgets.js";
import { characterButtons } from "./characters.js";
import { exitButtons, takeHostButton } from "./company.js";
import { can, mySeats } from "./context.js";
import { wayOn } from "./match.js";

/** @param {string} key @param {string} message @param {...Child} buttons */
function notice(key, message, ...buttons) {
  return h("p.notice", { key, "data-notice": key }, h("span", { role: "status" }, message), buttons);
}

/** @param {Context} context */
export function notices(context) {
  const { room } = context.feed;
  if (room.imported) return notice("imported", t.room.imported, exitButtons(context));
  if (context.feed.over) return null;
  return [cupMatch, pause, standIns, overdue, hostGone, knocks, offer].map((each) => each(context));
}

/** @param {Room} room */
function placeIn(room) {
  if (mySeats(room).length) return "seated";
  return room.knocks.some((knock) => knock.player === boot.me?.id) ? "asking" : "watching";
}

let stood = placeIn(page.room);

/** A seat or a request that just vanished would leave its owner guessing. @param {Room} room */
export function tellOfLostPlace(room) {
  const before = stood;
  stood = placeIn(room);
  if (stood !== "watching") return;
  if (before === "seated" && room.status === "waiting") toast(t.room.unseated);
  if (before === "asking" && room.status === "playing") toast(t.room.notAdmitted);
}

/** @param {Context} context */
function cupMatch({ feed: { room } }) {
  if (!room.match || room.status !== "playing") return null;
  if (room.match.decided) return notice("decided", t.match.decided, wayOn(room));
  return room.match.warned.map((seat) =>
    room.you.includes(seat)
      ? notice("warned", t.match.warned)
      : notice(`late-${seat}`, t.match.late(isolated(nameOf(room.seats[seat])))),
  );
}

/** A waiting room has it beside the invite. @param {Context} context */
function offer({ feed, redraw }) {
  return feed.room.status === "playing" && noticesOffer(feed.room, redraw);
}

/** @param {Context} context */
function pause({ feed }) {
  const { room } = feed;
  const resume = can(room, "resume") && button(t.room.resume, () => feed.call("DELETE", "/pause"));
  return room.paused && notice("paused", t.room.paused, resume);
}

/** @param {Context} context */
function standIns({ feed }) {
  const kept = feed.room.seats.filter(({ seat }) => can(feed.room, "take_back", seat));
  const takeBack = () => Promise.all(kept.map(({ seat }) => feed.call("DELETE", `/seats/${seat}/stand-in`)));
  return kept.length > 0 && notice("stand-in", t.room.botHasYourSeat, button(t.room.takeBack, takeBack));
}

/** @param {Context} context */
function overdue({ feed }) {
  const { room } = feed;
  const late = room.waiting.filter((seat) => !room.you.includes(seat) && can(room, "hand_over", seat));
  return late.map((seat) => {
    const handOver = button(t.room.handToBot, () => feed.call("PUT", `/seats/${seat}/stand-in`));
    const words = t.room.overdue(isolated(nameOf(room.seats[seat])));
    return notice("overdue", room.rated ? `${words} ${t.room.stillRated}` : words, handOver);
  });
}

/** In a running game it matters only while something waits for the host. @param {Context} context */
function hostGone({ feed }) {
  const { room } = feed;
  const needed = room.status === "waiting" || room.knocks.length > 0;
  return needed && can(room, "take_host") && notice("host-gone", t.room.hostGone, takeHostButton(feed));
}

/** @param {Context} context */
function knocks({ feed, game }) {
  const { room } = feed;
  return room.knocks.map(({ player, name, character }) => {
    const path = `/knocks/${player}`;
    if (!can(room, "turn_away")) {
      return (
        player === boot.me?.id &&
        notice(
          "asked",
          t.room.asked,
          button(t.room.withdraw, () => feed.call("DELETE", path)),
        )
      );
    }
    const bots = room.seats.filter(({ seat }) => can(room, "give_seat", seat));
    return notice(
      `knock-${player}`,
      t.room.knock(isolated(name), game.words.nouns[character].name),
      can(room, "admit") && button(t.room.admit, () => feed.call("POST", path, {}), { class: "primary" }),
      bots.map(({ seat }) => button(t.room.giveBotSeat(seat + 1), () => feed.call("POST", path, { seat }))),
      button(t.room.decline, () => feed.call("DELETE", path), { class: "plain" }),
    );
  });
}

/** @param {Context} context */
export function joinButton({ feed, game, client }) {
  const { room } = feed;
  if (room.status !== "playing" || placeIn(room) !== "watching") return null;
  const ask = async () => {
    await requirePlayer();
    openDialog(t.waiting.choose, ({ close }) =>
      characterButtons(game, client, room, (character) =>
        feed.call("POST", "/knocks", { character }).then(close),
      ),
    );
  };
  // The browser may have forgotten one of this table's own players.
  const absent = room.seats.some(({ player }) => player && !feed.presence.players.includes(player));
  return [
    can(room, "knock") && button(t.room.askToJoin, ask, { key: "join" }),
    absent && room.you.length === 0 && wayBack(t.room.yourSeat),
  ];
}
