// What the duel's pages say. ru.js has the same keys, and the type check holds it to that.

/** @import { Noun } from "../../games/types.js" */

import { counted } from "../../games/text/format.js";

/** @typedef {Record<string, string>} ById */

export const text = {
  blurb:
    "Roll on for a greater blow, or strike before your luck runs out. A duel of dice and secret cards, for 2.",
  duelABot: "Or duel a bot, right now, as:",
  life: "Life",
  you: "You",
  /** How a hero plays, from their Life and die. @param {number} life @param {number} swords @param {number} cards */
  style(life, swords, cards) {
    const dice =
      swords >= 4
        ? "Scores often, so push on"
        : swords <= 2
          ? "Scores seldom, so strike early"
          : "Scores steadily";
    const hand = cards >= 2 ? "draws many cards" : "draws few cards";
    return `${dice}; ${hand}${life >= 28 ? "; hard to kill" : ""}.`;
  },
  /** @param {number} count */
  cardsHeld: (count) => `Holds ${counted(count, "card", "cards")}`,

  options: {
    length: "A duel takes about 30 turns, or five to ten minutes.",
    first: "Who goes first",
    coin: "Toss a coin",
    /** @param {number} seat */
    seat: (seat) => `Seat ${seat}`,
    edition: "Edition",
    coinTag: "A coin picks who starts",
    /** @param {number} seat */
    seatTag: (seat) => `Seat ${seat} starts`,
  },

  pit: {
    label: "Dice",
    /** @param {Noun} hero */
    dieOf: (hero) => `${hero.name}'s die`,
    /** @param {number} count */
    deck: (count) => `Deck: ${count}`,
    /** @param {number} count */
    discard: (count) => `Discard: ${count}`,
    /** The words before and after the number. @param {number} count @returns {string[]} */
    successes: (count) => ["", count === 1 ? "Success at stake" : "Successes at stake"],
    /** @type {(damage: number) => string[]} */
    wouldDeal: () => ["", "damage on a strike"],
    /** @type {(damage: number) => string[]} */
    incoming: () => ["", "damage coming"],
    /** @param {string} card @param {number} amount */
    softened: (card, amount) => `${card}: ${amount} less`,
    ladder: ["Successes", "Damage"],
  },

  /** @type {ById} */
  prompts: {
    ready: "Your turn: roll.",
    pushing: "Push on, or strike?",
    miss: "A miss. Play a card, or pass.",
    defence: "A strike! Play a card, or take it.",
    discard: "Too many cards: discard one.",
  },
  actions: {
    label: "Your choices",
    roll: "Roll",
    rollAgain: "Roll again",
    strike: "Strike",
    trade: "Trade for a card",
    pass: "Pass",
    takeIt: "Take the blow",
  },
  odds: {
    /** @param {string} chance @param {number} stake */
    roll: (chance, stake) => (stake ? `${chance}, ${stake} damage at stake` : `${chance} to score`),
    /** With the best choice of die. @param {string} chance */
    atBest: (chance) => `${chance} at best`,
    futile: "still a miss",
    /** @param {number} damage @param {boolean} lethal */
    damage: (damage, lethal) => (lethal ? `${damage} damage: the last blow` : `${damage} damage`),
    /** @param {number} life */
    regains: (life) => `+${life} Life`,
    /** @param {number} life */
    returns: (life) => `${life} back`,
    /** @param {number} stake */
    raises: (stake) => `damage rises to ${stake}`,
    /** @param {number} stake */
    givesUp: (stake) => (stake ? `gives up ${stake} damage` : "nothing is lost"),
  },
  hand: {
    yours: "Your hand",
    /** @param {Noun} hero */
    of: (hero) => `${hero.name}'s hand`,
    empty: "No cards.",
    /** @param {Noun} hero */
    uncover: (hero) => `Show ${hero.name}'s hand`,
    cover: "Cover the hand",
    whichDie: "Which die will you roll again?",
    /** @type {ById} */
    verbs: { play: "Play", strike: "Strike with it", discard: "Discard" },
  },
  autoPass: "Pass for me when I have nothing to play",
  autoPassHint:
    "It saves a click, but a long pause then tells your opponent that you hold a card that you could play.",

  /** By the action, event or phase that calls for each, the most urgent first. */
  tips: {
    in_discard: "A hand holds three cards. Pick one to discard.",
    in_defence:
      "You see a strike before it lands, and may answer it with one defence card. You are asked whenever you hold any card, so asking gives nothing away.",
    in_miss:
      "A miss ends your turn and loses its Successes, unless a card saves you. Cards that you can play now are lit.",
    trade:
      "Damage climbs steeply: 1, 3, 7. With two or more Successes you may also trade them all for one card.",
    strike: "A Success! Strike now and keep the damage, or roll again for more. One miss loses it all.",
    roll: "Roll four dice. Three alike is a Success, and four alike is two. Take all your opponent's Life to win.",
    draw: "Each card face that you roll draws a secret card, hit or miss. Each card says when it can be played.",
  },
  summary: { longestRun: "The longest run", costliestMiss: "The costliest miss" },
};
