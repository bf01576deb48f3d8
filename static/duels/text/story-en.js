// Each event of a duel as a sentence.

/** @import { GameEvent, Noun } from "../../games/types.js" */

import { counted } from "../../games/text/format.js";

/**
 * `who` is the hero of the event's seat and `rival` the other. `card` is the name of the event's
 * card, or null if it has none that the reader may know.
 * @typedef {Record<string, (event: GameEvent, who: Noun, rival: Noun, card: string | null) => string | null>} Story
 */

const successes = (/** @type {number} */ count) => counted(count, "Success", "Successes");

/** @type {Story} */
export const story = {
  coin: (_, who) => `The coin gives ${who.name} the first turn.`,
  shuffle: () => "The deck is shuffled.",
  draw: (_, who, __, card) => (card ? `${who.name} draws ${card}.` : `${who.name} draws a card.`),
  turned: () => "The magic turns to swords.",
  score: ({ gained, successes: held }, who) =>
    `${gained === 2 ? "Four alike!" : "Three alike."} ${who.name} holds ${successes(held)}.`,
  miss: (_, who) => `${who.name} misses.`,
  forfeit: ({ successes: held, damage }, who) =>
    `${who.name} loses ${successes(held)}, worth ${damage} damage.`,
  gain: ({ successes: held }, who) => `${who.name} now holds ${successes(held)}.`,
  trade: ({ successes: held }, who) => `${who.name} trades ${successes(held)} for a card.`,
  discard: (_, who, __, card) => `${who.name} discards ${card}.`,
  play: (_, who, __, card) => `${who.name} plays ${card}.`,
  take: (_, who, rival, card) => `${who.name} takes ${card ?? "a card"} from ${rival.name}.`,
  air_bell: (_, who) => `It will soften the next strike on ${who.name}.`,
  air_bell_spent: (_, __, ___, card) => `${card} takes part of the blow, and is gone.`,
  strike: ({ successes: held }, who) => `${who.name} strikes with ${successes(held)}.`,
  hit: ({ damage }, who, rival) =>
    damage ? `${who.name} deals ${damage} damage to ${rival.name}.` : `${rival.name} is untouched.`,
  life({ amount, life, card }, who) {
    if (amount > 0) return `${who.name} regains ${amount} Life, and has ${life}.`;
    return card
      ? `${who.name} loses ${-amount} Life, and has ${life}.`
      : `${who.name} has ${life} Life left.`;
  },
  resign: (_, who) => `${who.name} yields.`,
  victory: (_, who) => `${who.name} wins the duel!`,
};
