// Each event of a duel as a sentence.

/** @import { GameEvent, Noun } from "../../games/types.js" */

import { counted, listed } from "../../games/text/format.js";

/**
 * @typedef {object} Telling
 * @property {Noun} who The hero of the event's seat.
 * @property {Noun} rival
 * @property {string | null} card The name of the event's card, if it has one that the reader may know.
 * @property {(string | null)[]} drawn The same, for each card whose drawing this sentence tells.
 * @property {boolean} passed The event comes straight from a pass.
 *
 * @typedef {Record<string, (event: GameEvent, telling: Telling) => string | null>} Story
 */

const successes = (/** @type {number} */ count) => counted(count, "Success", "Successes");

const CARDS = ["a card", "two cards", "three cards", "four cards"];

/** @param {(string | null)[]} drawn */
const cards = (drawn) => (drawn[0] ? listed(drawn.map(String)) : CARDS[drawn.length - 1]);

/** @param {Noun} defender @param {boolean} passed */
const unanswered = (defender, passed) => (passed ? `${defender.name} lets the blow land. ` : "");

/** @type {Story} */
export const story = {
  coin: (_, { who }) => `The coin gives ${who.name} the first turn.`,
  shuffle: () => "The deck is shuffled.",
  draw: (_, { who, drawn }) => `${who.name} draws ${cards(drawn)}.`,
  turn: (_, { who, rival, passed }) =>
    passed ? `${rival.name} passes, and it is ${who.name}'s turn.` : null,
  turned: () => "The magic turns to swords.",
  score: ({ gained, successes: held }, { who }) =>
    `${gained === 2 ? "Four alike!" : "Three alike."} ${who.name} holds ${successes(held)}.`,
  miss: (_, { who, drawn }) => `${who.name} misses${drawn.length ? `, but draws ${cards(drawn)}` : ""}.`,
  forfeit: ({ successes: held, damage }, { who, passed }) =>
    `${who.name} ${passed ? "passes, and loses" : "loses"} ${successes(held)}${damage ? `, worth ${damage} damage` : ""}.`,
  gain: ({ successes: held }, { who }) => `${who.name} now holds ${successes(held)}.`,
  trade: ({ successes: held }, { who }) => `${who.name} trades ${successes(held)} for a card.`,
  discard: (_, { who, card }) => `${who.name} discards ${card}.`,
  play: (_, { who, card }) => `${who.name} plays ${card}.`,
  take: (_, { who, rival, card }) => `${who.name} takes ${card ?? "a card"} from ${rival.name}.`,
  air_bell: (_, { who }) => `It will soften the next strike on ${who.name}.`,
  air_bell_spent: (_, { who, card, passed }) =>
    `${unanswered(who, passed)}${card} softens the strike, and is gone.`,
  strike: ({ successes: held }, { who }) => `${who.name} strikes with ${successes(held)}.`,
  hit: ({ damage }, { who, rival, passed }) =>
    unanswered(rival, passed) +
    (damage ? `${who.name} deals ${damage} damage to ${rival.name}.` : `${rival.name} is untouched.`),
  life({ amount, life, card }, { who }) {
    if (amount > 0) return `${who.name} regains ${amount} Life, and has ${life}.`;
    return card
      ? `${who.name} loses ${-amount} Life, and has ${life}.`
      : `${who.name} has ${life || "no"} Life left.`;
  },
  resign: (_, { who }) => `${who.name} yields.`,
  victory: (_, { who }) => `${who.name} wins the duel!`,
};
