// What the other hunters last did, in a line each.

/** @import { Frame, GameEvent, Move, Room } from "../../games/lib/types.js" */

import { h, icon } from "../../games/lib/dom.js";
import { roomAt } from "../../games/room/seats.js";
import { signed } from "../../games/text/format.js";
import { named, nameOf, seatMark } from "../../games/ui/widgets.js";
import { nouns } from "../art/index.js";
import { followedSeat, latestRounds, latestTurn, moverOf, together } from "../hunters/following.js";
import { sceneOf } from "../story/scene.js";
import { tell } from "../story/telling.js";
import { t } from "../text/index.js";
import { planning } from "../turn/meanwhile.js";

/** What everybody is told in full, whomever they follow. */
const GREAT = ["fell", "unicorn_captured", "unicorn_fled"];

/** The live region has told all this, so a screen reader is spared it. @param {Frame} frame */
export function news(frame) {
  const atOnce = together(frame.room);
  if (!(frame.live || atOnce) || frame.position.to_act === null) return null;
  const seats = new Set(frame.recent.map(moverOf));
  seats.delete(null);
  seats.delete(followedSeat(frame));
  // With turns, the latest move has a scene of its own until the viewer is asked.
  if (!atOnce && frame.actions.length === 0 && !planning(frame)) seats.delete(moverOf(frame.recent[0]));
  const lines = [...seats].reverse().map((seat) => line(frame, /** @type {number} */ (seat)));
  return h("ul.news", { "aria-hidden": "true" }, lines);
}

/** A move that is not played out, for a screen reader. @param {Move} move @param {Room} room */
export function gist(move, room) {
  const seat = moverOf(move);
  const told = move.events.filter((event) => GREAT.includes(event.type) || event.type === "turn_missed");
  const words = gistOf([move], seat);
  const own = seat !== null && words && `${nameOf(room.seats[seat])}: ${words}.`;
  return [own, ...told.map((event) => tell(event, room))].filter(Boolean).join(" ");
}

/** @param {Move[]} turn @param {number | null} seat */
function gistOf(turn, seat) {
  const events = turn.flatMap((move) => move.events).filter((event) => event.seat === seat);
  const { met, terrain } = sceneOf(turn);
  const placed =
    met || events.some((event) => event.terrain || event.type === "set_out" || event.cause === "healer");
  const place = terrain && placed && nouns[met && nouns[met].gender ? met : terrain].name;
  return [place, events.map(outcomeOf).findLast(Boolean)].filter(Boolean).join(": ");
}

/** @param {Frame} frame @param {number} seat */
function line(frame, seat) {
  const turn = latestTurn(frame, seat);
  const room = roomAt(frame.room, turn.at(-1)?.seq ?? frame.position.seq);
  // A round can pass in a moment, so great news outlasts the next.
  const lasting = together(frame.room) ? latestRounds(frame.recent, 2).reverse() : turn;
  const about = (/** @type {Move[]} */ moves) =>
    moves.flatMap((move) => move.events).filter((event) => event.seat === seat);
  const great = about(lasting).findLast((event) => GREAT.includes(event.type));
  if (great && together(frame.room))
    return h("li.great", { key: `great ${seat}` }, seatMark(seat), h("span.told", null, tell(great, room)));
  const changes = about(turn).filter((event) => event.type === "changed" && event.by);
  return h(
    "li",
    { key: seat, class: great && "great" },
    seatMark(seat),
    named(room.seats[seat]),
    h("span.gist", null, gistOf(turn, seat)),
    changes.map(({ by, figure }) => h("span.change", null, signed(by), icon(figure))),
  );
}

/** @param {GameEvent} event */
function outcomeOf({ type, what, contest, won }) {
  if (type === "contest") return t.news[`${contest}_${won ? "won" : "lost"}`];
  if (type === "tracking") return won ? undefined : t.news.trail_lost;
  return t.news[type === "met" ? what : type];
}
