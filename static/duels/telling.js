// Which sentence an event gets, given the rest of its move.

/** @import { GameEvent, Room } from "../games/types.js" */

import { cardOf, nouns } from "./art.js";
import { story } from "./text/index.js";

/** A pass has no event of its own, but no other move begins with one of these. */
const AFTER_A_PASS = ["turn", "forfeit", "air_bell_spent", "hit"];

/** @param {GameEvent} event @param {Room} room @param {GameEvent[]} [events] */
export function tell(event, room, events = []) {
  // On a shared screen the log is read by both.
  const shared = room.you.length > 1 && room.status === "playing";
  const cardName = (/** @type {GameEvent} */ { type, card }) =>
    card && !(shared && (type === "draw" || type === "take")) ? cardOf(room.setup, card).name : null;
  const own = (events.length ? events : [event]).filter((each) => each.seat === event.seat);
  const draws = own.filter((each) => each.type === "draw");
  // All that a roll draws is told at once, and with the miss if it is one.
  const teller = own.find((each) => each.type === "miss") ?? draws.at(-1);
  if (event.type === "draw" && event !== teller) return null;
  const telling = {
    who: nouns[room.seats[event.seat]?.character],
    rival: nouns[room.seats[1 - event.seat]?.character],
    card: cardName(event),
    drawn: draws.map(cardName),
    passed: event === events[0] && AFTER_A_PASS.includes(event.type),
  };
  return story[event.type]?.(event, telling) ?? null;
}
