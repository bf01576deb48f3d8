// What a duel's review says. It may be anyone's decision, so nothing here says "you".

import { counted } from "../../games/text/format.js";

const held = (/** @type {number} */ count, /** @type {number} */ damage) =>
  `At stake: ${counted(count, "Success", "Successes")}, worth ${damage} damage.`;

export const text = {
  /** @param {number} own @param {number} rival */
  lives: (own, rival) => `${own}\u00a0Life against\u00a0${rival}.`,
  /** By the phase. @type {Record<string, (successes: number, damage: number) => string>} */
  moments: {
    ready: (successes, damage) => (successes ? held(successes, damage) : "The turn begins."),
    miss: (successes, damage) => (successes ? `A miss. ${held(successes, damage)}` : "A miss."),
    defence: (_, damage) => `A strike for ${damage} is coming.`,
    discard: () => "Too many cards in hand.",
  },
  /** @param {string} card @param {string} effect */
  answer: (card, effect) => `The rival plays ${card}, which tells them: “${effect}”`,
  /** @param {string} cards */
  seen: (cards) => `Seen: ${cards}`,
  deciding: "To decide",
  alsoHeld: "Also in hand:",
  /** @type {Record<string, (card: string) => string>} */
  withCard: {
    play: (card) => `Play ${card}`,
    strike: (card) => `Strike with ${card}`,
    discard: (card) => `Discard ${card}`,
  },
  /** @param {string} play @param {number} place @param {string} face */
  onDie: (play, place, face) => `${play} on die ${place} (${face})`,

  /** @type {Record<string, string[]>} */
  habits: {
    keeps_cards: ["holding cards back", "A card does nothing in the hand. Play it when its moment comes."],
    spends_cards: ["spending cards on little", "Keep a card for a long run or a heavy blow."],
    stops_early: [
      "striking too early",
      "Damage grows fast with each Success, so a short run is worth another roll.",
    ],
    rolls_on: ["rolling once too often", "One miss loses the whole run. Stop when there is much to lose."],
    trades: ["trading a run for a card", "These runs were worth more than an unknown card."],
    never_trades: ["weak strikes in the place of cards", "A new card is often worth more than a small blow."],
  },

  why: {
    breakGuard: "This strike does no damage, but it uses up the rival's guard before a greater blow.",
    /** @param {string} chance @param {number} now @param {number} next */
    push: (chance, now, next) =>
      next > now
        ? `Rolling again scores ${chance} of the time, and would raise the blow from ${now} to ${next} or more.`
        : `One more Success adds no damage, but a roll scores ${chance} of the time and is worth the risk here.`,
    /** @param {number} damage @param {string} miss */
    bank: (damage, miss) =>
      `A strike deals ${damage} now. Another roll misses ${miss} of the time, and puts all of it at risk.`,
    /** @param {number} damage */
    lethal: (damage) => `${damage} damage is enough to take the rival's last Life.`,
    /** @param {number} damage */
    trade: (damage) => `Here a new card is worth more than a blow of ${damage} or the risk of another roll.`,
    /** @param {number} damage */
    noTrade: (damage) => `A blow of ${damage} is worth more than one unknown card.`,
    /** @param {string} card */
    keep: (card) => `${card} gains too little here, and is worth more kept for later.`,
    /** @param {string} kept @param {string} spare */
    discard: (kept, spare) => `With these Lives and cards, ${kept} is worth more in hand than ${spare}.`,
    /** @param {string} chance @param {string} other */
    likelier: (chance, other) =>
      `That turns the miss into a Success ${chance} of the time, against ${other}.`,
    /** @param {string} card @param {string} chance @param {number} damage */
    secondChance: (card, chance, damage) =>
      `${card} turns the miss into a Success ${chance} of the time${damage ? `, and saves a run worth ${damage} damage` : ""}.`,
    /** @param {string} card */
    saves: (card) => `The blow is fatal without ${card}, and with it the duel goes on.`,
    /** @param {string} card @param {number} from @param {number} to */
    softens: (card, from, to) => `${card} cuts the blow from ${from} to ${to}.`,
    /** @param {string} card @param {number} from @param {number} to */
    sharpens: (card, from, to) => `${card} raises the blow from ${from} to ${to}.`,
    /** @param {string} card @param {number} damage */
    salvages: (card, damage) => `${card} deals ${damage} damage in spite of the miss.`,
    /** @param {string} card @param {number} damage */
    keeps: (card, damage) => `${card} saves a run worth ${damage} damage, and the turn goes on.`,
    /** @param {string} card @param {string} other */
    cancels: (card, other) => `Stopping ${other} here is worth more than keeping ${card}.`,
    /** @param {string} card @param {string} effect */
    now: (card, effect) => `This is the moment for ${card}: “${effect}”`,
  },
};
