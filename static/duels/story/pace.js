// How long each event holds the stage, and what it sounds like. Both follow the stakes.

/** @import { GameEvent, Move } from "../../games/lib/types.js" */

import { cardOf } from "../art/index.js";
import { forceOf } from "./told.js";

/** @type {Record<string, number>} */
const BEATS = {
  score: 350,
  miss: 350,
  turned: 450,
  strike: 350,
  forfeit: 450,
  cancel: 600,
  turn: 0,
  shuffle: 0,
};
/** The swing, what follows it, and its sound. champions.css keeps to the same swings. */
const BLOWS = {
  light: { swing: 180, after: 450, sound: "blow" },
  solid: { swing: 280, after: 700, sound: "heavy_blow" },
  mighty: { swing: 560, after: 1100, sound: "mighty_blow" },
  killing: { swing: 900, after: 1300, sound: "mighty_blow" },
};
/** A played card is held up for the least, and then for each letter, up to the most. */
const CARD = { least: 900, letter: 12, most: 3000 };
/** @type {Record<string, string>} */
const SOUNDS = {
  die: "die",
  turned: "die",
  score: "good",
  gain: "good",
  forfeit: "bad",
  draw: "card",
  play: "card",
  take: "card",
  forced_discard: "card",
  air_bell: "shield",
  air_bell_spent: "shield",
  cancel: "shield",
};

/** @param {GameEvent} event @param {GameEvent | undefined} next @param {Move} move */
export function beat(event, next, move) {
  // Dice leave the hand one after another, and the last must land before the roll is scored.
  if (event.type === "die") return next?.type === "die" ? (move.held_throws.length ? 300 : 110) : 450;
  if (event.type === "hit") return BLOWS[forceOf(move)].swing + (event.damage ? 0 : BLOWS.light.after);
  if (event.type === "life") return BLOWS[forceOfChange(event, move)].after;
  if (event.type !== "play") return BEATS[event.type] ?? 250;
  const { name, text, printed = "" } = cardOf(event.card);
  return Math.min(CARD.most, CARD.least + CARD.letter * (name + text + printed).length);
}

/** @param {GameEvent} event @param {Move} move */
export function sound(event, move) {
  if (event.type !== "life") return SOUNDS[event.type] ?? null;
  return event.amount > 0 ? "good" : BLOWS[forceOfChange(event, move)].sound;
}

/** What a strike drains or gets back is no part of its force. @param {GameEvent} event @param {Move} move */
function forceOfChange(event, move) {
  const first = move.events.find((each) => each.type === "life");
  return event === first && event.amount < 0 ? forceOf(move) : "light";
}
