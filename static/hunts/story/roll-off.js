// The dice that settle a tie at the limit on rounds.

/** @import { GameEvent } from "../../games/lib/types.js" */

/** Each throw's dice, one for each seat that was still tied. @param {GameEvent[]} events */
export function rollOffs(events) {
  /** @type {GameEvent[][]} */
  const throws = [];
  for (const die of events.filter(({ purpose }) => purpose === "roll_off")) {
    const last = throws.at(-1);
    if (last?.every(({ seat }) => seat !== die.seat)) last.push(die);
    else throws.push([die]);
  }
  return throws;
}
