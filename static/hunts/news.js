// What the other hunters last did, in a line each.

/** @import { Frame, GameEvent } from "../games/types.js" */

import { h, icon } from "../games/dom.js";
import { named, seatMark } from "../games/widgets.js";
import { nouns } from "./art.js";
import { followedSeat, latestTurn, moverOf } from "./following.js";
import { sceneOf } from "./scene.js";
import { t } from "./text/index.js";
import { signed } from "./text/numbers.js";

/** The live region has told all this in full, so a screen reader is spared it. @param {Frame} frame */
export function news(frame) {
  if (!frame.live || frame.position.to_act === null) return null;
  const seats = new Set(frame.recent.map(moverOf));
  seats.delete(null);
  seats.delete(followedSeat(frame));
  // Until the viewer is asked, the latest move has a scene of its own.
  if (frame.actions.length === 0) seats.delete(moverOf(frame.recent[0]));
  const lines = [...seats].reverse().map((seat) => line(frame, /** @type {number} */ (seat)));
  return h("ul.news", { "aria-hidden": "true" }, lines);
}

/** @param {Frame} frame @param {number} seat */
function line(frame, seat) {
  const turn = latestTurn(frame, seat);
  const events = turn.flatMap((move) => move.events).filter((event) => event.seat === seat);
  const { met, terrain } = sceneOf(turn);
  const outcome = events.map(outcomeOf).findLast(Boolean);
  const place = terrain && nouns[met && nouns[met].gender ? met : terrain].name;
  const changes = events.filter((event) => event.type === "changed" && event.by);
  return h(
    "li",
    {
      key: seat,
      class: events.some((event) => ["fell", "unicorn_captured"].includes(event.type)) && "great",
    },
    seatMark(seat),
    named(frame.room.seats[seat]),
    h("span.gist", null, [place, outcome].filter(Boolean).join(": ")),
    changes.map(({ by, figure }) => h("span.change", null, signed(by), icon(figure))),
  );
}

/** @param {GameEvent} event */
function outcomeOf({ type, what, contest, won }) {
  if (type === "contest") return t.news[`${contest}_${won ? "won" : "lost"}`];
  if (type === "tracking") return won ? undefined : t.news.trail_lost;
  return t.news[type === "met" ? what : type];
}
