// What stands above the table when something needs the viewer's attention.

/** @import { Child } from "../../lib/dom.js" */
/** @import { Json, Room } from "../../lib/types.js" */
/** @import { Context } from "../context.js" */

import { boot, page, secondsUntil } from "../../lib/boot.js";
import { h } from "../../lib/dom.js";
import { can, mySeats } from "../../lib/rooms.js";
import { noticesOffer } from "../../notices/offer.js";
import { countdown, listed } from "../../text/format.js";
import { t } from "../../text/index.js";
import { isKeptOut, requirePlayer, wayBack } from "../../ui/nickname.js";
import { button, nameInText, openDialog, toast } from "../../ui/widgets.js";
import { wayOn } from "../people/match.js";
import { exitButtons, takeHostButton } from "../people/roster.js";
import { characterButtons } from "../setup/characters.js";
import { deserted } from "./absence.js";

/** @param {string} key @param {string} message @param {...Child} buttons */
function callout(key, message, ...buttons) {
  return h("p.callout", { key, "data-callout": key }, h("span", { role: "status" }, message), buttons);
}

/** @param {Context} context */
export function callouts(context) {
  const { room } = context.feed;
  if (room.imported) return callout("imported", t.room.imported, exitButtons(context));
  if (context.feed.over) return null;
  return [cupMatch, pause, knocks, standIns, overdue, hostGone, gone, takenOver, offer].map((each) =>
    each(context),
  );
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
  if (room.match.decided) return callout("decided", t.match.decided, wayOn(room));
  return room.match.warned.map((seat) =>
    room.you.includes(seat)
      ? callout("warned", t.match.warned)
      : callout(`late-${seat}`, t.match.late(nameInText(room.seats[seat]))),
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
  return room.paused && callout("paused", t.room.paused, resume);
}

/** @param {Context} context */
function standIns({ feed }) {
  const kept = feed.room.seats.filter(({ seat }) => can(feed.room, "take_back", seat));
  const takeBack = () => Promise.all(kept.map(({ seat }) => feed.call("DELETE", `/seats/${seat}/stand-in`)));
  return kept.length > 0 && callout("stand-in", t.room.botHasYourSeat, button(t.room.takeBack, takeBack));
}

/** Whom that seat plays just now. @param {Context} context @param {number} seat */
function characterAt({ feed: { room }, game, table }, seat) {
  return game.words.nouns[table.character?.(room, seat) ?? room.seats[seat].character].name;
}

/** A latecomer may have asked for another character. It stays until they have moved. @param {Context} context */
function takenOver(context) {
  const { feed } = context;
  const { room } = feed;
  const unplayed = mySeats(room).filter(({ seat, former_bot: former }) => {
    const count = former ? room.seq - former.until : 0;
    const since = feed.backFrom(room.seq, count);
    return former && since.length === count && since.every((move) => move.seat !== seat);
  });
  return unplayed.map(({ seat }) =>
    callout("taken-over", t.room.takenOver(seat + 1, characterAt(context, seat))),
  );
}

/** Not while the viewer has a choice of their own to think of. @param {Context} context */
function gone({ feed }) {
  const { room } = feed;
  const awaited = deserted(feed).filter(({ seat }) => !can(room, "hand_over", seat));
  if (awaited.length === 0 || room.actions.length > 0) return null;
  const names = awaited.map(({ seat }) => nameInText(room.seats[seat]));
  const seconds = Math.min(...awaited.map((each) => secondsUntil(each.deadline ?? each.patience_ends ?? "")));
  const next = room.match
    ? t.room.clockEndsIn
    : awaited[0].deadline
      ? t.room.botDecidesIn
      : t.room.botMayPlayIn;
  // Apart, so that a screen reader is not told of every second.
  const timer = seconds > 0 && h("span", { role: "timer" }, next(countdown(seconds)));
  return callout("gone", t.room.gone(listed(names), names.length), timer);
}

/** @param {Context} context */
function overdue({ feed }) {
  const { room } = feed;
  const absent = deserted(feed).map(({ seat }) => seat);
  const late = room.waiting.filter((seat) => !room.you.includes(seat) && can(room, "hand_over", seat));
  return late.map((seat) => {
    const handOver = button(t.room.handToBot, () => feed.call("PUT", `/seats/${seat}/stand-in`));
    const name = nameInText(room.seats[seat]);
    const words = absent.includes(seat) ? t.room.gone(name, 1) : t.room.overdue(name);
    return callout("overdue", room.rated ? `${words} ${t.room.stillRated}` : words, handOver);
  });
}

/** In a running game it matters only while something waits for the host. @param {Context} context */
function hostGone({ feed }) {
  const { room } = feed;
  const needed = room.status === "waiting" || room.knocks.length > 0;
  return needed && can(room, "take_host") && callout("host-gone", t.room.hostGone, takeHostButton(feed));
}

/** @param {Context} context */
function knocks(context) {
  const { feed, game } = context;
  const { room } = feed;
  return room.knocks.map(({ player, character, ...person }) => {
    const path = `/knocks/${player}`;
    if (!can(room, "turn_away")) {
      return (
        player === boot.me?.id &&
        callout(
          "asked",
          t.room.asked,
          button(t.room.withdraw, () => feed.call("DELETE", path)),
        )
      );
    }
    const asks = t.room.knock(nameInText(person), game.words.nouns[character].name);
    const bots = room.seats.filter(({ seat }) => can(room, "give_seat", seat));
    const chooseSeat = () =>
      openDialog(t.admitHow, ({ close }) => {
        const give = (/** @type {Json} */ place) => () => feed.call("POST", path, place).then(close);
        return [
          h("p", null, asks),
          can(room, "admit") && button(t.newSeat, give({}), { class: "primary" }),
          bots.map(({ seat }) =>
            button(t.room.giveBotSeat(seat + 1, characterAt(context, seat)), give({ seat })),
          ),
        ];
      });
    const admit = bots.length > 0 ? chooseSeat : () => feed.call("POST", path, {});
    return callout(
      `knock-${player}`,
      asks,
      (can(room, "admit") || bots.length > 0) && button(t.room.admit, admit, { class: "primary" }),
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
    can(room, "knock") && !isKeptOut(room) && button(t.room.askToJoin, ask, { key: "join" }),
    absent && room.you.length === 0 && wayBack(t.room.yourSeat),
  ];
}
