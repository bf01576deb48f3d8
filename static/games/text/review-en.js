// What a review says in any game. review-ru.js has the same keys, and the type check holds it to that.

import { counted, measured } from "./format.js";

/** @typedef {string | null} Who A name, or null for the reader. */

const points = (/** @type {number} */ size) => measured(size, "point", "points");
const pointsOfChance = (/** @type {number} */ size) => `${points(size)} of chance`;
const turns = (/** @type {number} */ size) => measured(size, "turn", "turns");
const gave = (/** @type {number} */ change) => `${change > 0 ? "gave" : "took"} ${points(Math.abs(change))}`;

/**
 * @param {Who} who @param {number} luck Above 0 if it helped. @param {number} cost
 * @param {string} helped @param {(size: number) => string} unit
 */
function diceAndChoices(who, luck, cost, helped, unit) {
  // A name comes before a colon, since it may end in a digit and a figure is to follow.
  const [dice, whom, choices] = who
    ? [`${who}: the dice`, "", "their choices"]
    : ["The dice", " you", "your choices"];
  if (!luck) return `${dice} were even, and ${choices} cost ${cost ? unit(cost) : "nothing"}.`;
  const given = `${dice} ${luck > 0 ? helped : "cost"}${whom} ${unit(Math.abs(luck))}`;
  return `${given}, and ${choices}${luck < 0 && cost ? "" : " cost"}\u00a0${cost || "nothing"}.`;
}

export const text = {
  title: "The dice, or the choices?",
  working: "Every decision is being weighed. The review will appear here.",
  retry: "Try again",
  whose: "Whose game to look into",
  inFigures: "The graph in figures",
  units: { chance: pointsOfChance, turns },
  method: {
    chance:
      "A point is 1% of chance to win, and a long game can win and lose far more than 100. Each choice is set against the best one, on what its player could see. The rest is luck.",
    turns:
      "Par is the turns that best play takes on average. Each choice is set against the best one. The rest is luck.",
  },

  verdict: {
    /** @param {Who} who @param {number} luck @param {number} cost */
    chance: (who, luck, cost) => diceAndChoices(who, luck, cost, "gave", pointsOfChance),
    /** @param {Who} who @param {number} luck @param {number} cost */
    turns: (who, luck, cost) => diceAndChoices(who, luck, cost, "saved", turns),
    /** @param {Who} who @param {number} taken @param {number} par */
    par: (who, taken, par) => `${who ?? "You"} took ${turns(taken)}, against a par of ${par}.`,
    /** @param {Who} who @param {number} taken @param {number} par */
    stopped: (who, taken, par) => `${who ?? "You"} stopped after ${turns(taken)}, against a par of ${par}.`,
    /** @type {Record<string, (change: number) => string>} */
    others: {
      rivals: (change) => `Rivals' choices ${gave(change)}.`,
      joining: (change) => `On balance, rivals' choices and a latecomer ${gave(change)}.`,
      leaving: (change) => `On balance, rivals' choices and resignation ${gave(change)}.`,
      resigning: (change) => `On balance, rivals' choices and resigning ${gave(change)}.`,
      closing: (change) => `On balance, rivals' choices and the room's closing ${gave(change)}.`,
    },
    standIn: "A bot took this seat over, and its choices count here too.",
    formerBot: "A bot played this seat at first, and its choices count here too.",
    isBest: "This is your best on this map.",
    /** @param {number} best */
    best: (best) => `Your best on this map is ${turns(best)}.`,
  },
  sum: {
    start: { chance: "Start", turns: "Par" },
    luck: "Dice",
    play: "Choices",
    rivals: "Rivals",
    other: "Other",
    left: "Unplayed",
    end: { chance: "End", turns: "Turns" },
  },

  graph: {
    titles: { chance: "Chances to win", turns: "Turns still to go, with best play" },
    hint: "Tap the graph to step the replay.",
    move: "Move",
    mistake: "costly decision",
    throw: "big throw",
  },
  lessons: {
    title: "The costliest decisions",
    none: "No real mistakes: every choice was the best, or too close to tell.",
    noDecisions: "There was no decision to make.",
    /** @type {Record<string, string>} */
    decidedBy: { bot: "A bot made this decision.", clock: "Time ran out, and the clock decided." },
    /** @param {string} name */
    habit: (name) => `A habit: ${name}.`,
    /** @param {number} count */
    inAll: (count) => `in all, over ${counted(count, "decision", "decisions")}.`,
    find: "Find the better move",
    show: "Show the answer",
    hide: "Hide the answer",
    taken: "Played",
    best: "Better",
    /** @param {string} choice */
    instead: (choice) => `Better: ${choice}.`,
  },
  puzzle: {
    question: "What would you choose?",
    found: "That is the best move!",
    /** @param {string} best */
    asGood: (best) => `Well found! It is too close to tell from the best: ${best}.`,
    /** @param {string} best @param {string} by */
    asInTheGame: (best, by) => `That is what was played. Better by ${by}: ${best}.`,
    /** @param {string} best @param {string} by */
    missed: (best, by) => `Not quite. Better by ${by}: ${best}.`,
    worths: { chance: "The chance to win after each choice:", turns: "Turns to go after each choice:" },
    tags: { best: "best", sound: "as good", taken: "played", picked: "your answer" },
    seeMove: "See the move",
    done: "Done",
  },
  throws: {
    title: "The biggest throws",
    none: "No throw changed anything.",
    /** @param {string} name */
    by: (name) => `Thrown by ${name}`,
  },

  progress: {
    title: "The cost of a decision",
    hint: "What an average decision gave away against best play, in each reviewed game. Lower is better.",
    kinds: { chance: "against others", turns: "alone" },
    game: "Game",
    cost: "Cost of a decision",
    /** @param {string} cost */
    tooFew: (cost) => `A decision has cost ${cost}. A few more games will show a trend.`,
    /** @param {string} cost */
    steady: (cost) => `Holding steady, at about ${cost} a decision.`,
    /** @param {string} lately @param {string} before @param {number} games */
    better: (lately, before, games) =>
      `Improving: ${lately} a decision in the last ${counted(games, "game", "games")}, down from ${before}.`,
    /** @param {string} lately @param {string} before @param {number} games */
    worse: (lately, before, games) =>
      `Costlier of late: ${lately} a decision in the last ${counted(games, "game", "games")}, up from ${before}.`,
  },
};
