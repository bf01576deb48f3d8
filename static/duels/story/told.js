// The duel as far as the move on show has been told.

/** @import { Frame, GameEvent, Json } from "../../games/lib/types.js" */

/** The state, with its dice, stake and Lives brought up to the last event told. @param {Frame} frame @returns {Json} */
export function asTold({ position: { state, seq }, telling, held }) {
  const told = {
    ...state,
    dice: [0, 1, 2, 3].map((index) => state.dice[index] && { ...state.dice[index] }),
    duelists: state.duelists.map((/** @type {Json} */ duelist) => ({ ...duelist })),
  };
  // A roll picks all four up. After a card, each lies until it is rolled again.
  if (telling?.[0]?.type === "die" || (held && held.first < held.last)) told.dice = [null, null, null, null];
  for (const event of telling ?? []) {
    if (event.type === "die") {
      told.dice = told.dice.map((/** @type {Json | null} */ die) => die && { ...die, matches: false });
      told.dice[event.index] = { ...event, falling: seq + 1 };
      told.rolled_by = event.seat;
    } else if (event.type === "turned") {
      for (const index of event.dice) Object.assign(told.dice[index], { face: event.face, turned: true });
    } else if (event.type === "score") {
      for (const index of event.dice) told.dice[index].matches = true;
    } else if (event.type === "life") told.duelists[event.seat].life = event.life;
    if (["score", "gain", "strike", "hit"].includes(event.type))
      Object.assign(told, { successes: event.successes ?? told.successes, damage: event.damage });
    if (["strike", "hit", "forfeit"].includes(event.type)) told.outcome = event.type;
  }
  return told;
}

/** Those of the move on show: it stays until the next begins. @param {Frame} frame @returns {GameEvent[]} */
export function eventsOnShow({ telling, settled }) {
  return telling ?? settled?.events ?? [];
}

/**
 * How hard a move's blow is, by the server's account.
 * @param {{highlights: {kind: string}[]} | null | undefined} move
 * @returns {"light" | "solid" | "mighty" | "killing"}
 */
export function forceOf(move) {
  const forces = /** @type {const} */ (["killing", "mighty", "solid"]);
  return forces.find((force) => move?.highlights.some(({ kind }) => kind === `${force}_blow`)) ?? "light";
}
