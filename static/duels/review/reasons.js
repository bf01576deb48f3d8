// The words for why one choice of a duelist's beat another.

/** @import { Lesson } from "../../games/review/types.js" */
/** @import { Json } from "../../games/lib/types.js" */

import { percent } from "../../games/text/format.js";
import { cardOf } from "../art/index.js";
import { text } from "../text/review-en.js";

const words = text.why;

/** @param {{action: Json}} choice */
const nameOf = ({ action }) => cardOf(action.card).name;

/** By the code, as `duels/evaluator/reasons.py` gives it. @type {Record<string, (lesson: Lesson, reason: Json) => string>} */
const REASONS = {
  discard: ({ best, taken }) => words.discard(nameOf(taken), nameOf(best)),
  lethal: ({ best }) => words.lethal(best.odds.damage),
  break_guard: () => words.breakGuard,
  bank: ({ best }, { miss }) => words.bank(best.odds.damage, percent(miss)),
  push: ({ best }, { now, next }) => words.push(percent(best.odds.chance), now, next),
  trade: ({ state }) => words.trade(state.damage),
  no_trade: ({ best }) => words.noTrade(best.odds.damage),
  keep: ({ taken }) => words.keep(nameOf(taken)),
  cancels: ({ best }, { card }) => words.cancels(nameOf(best), cardOf(card).name),
  keeps: ({ best }) => words.keeps(nameOf(best), best.odds.at_stake),
  likelier: ({ best, taken }) => words.likelier(percent(best.odds.chance), percent(taken.odds.chance)),
  second_chance: ({ best, state }) =>
    words.secondChance(nameOf(best), percent(best.odds.chance), state.damage),
  saves: ({ best }) => words.saves(nameOf(best)),
  softens: ({ best, taken }) => words.softens(nameOf(best), taken.odds.damage, best.odds.damage),
  sharpens: ({ best, taken }) => words.sharpens(nameOf(best), taken.odds.damage, best.odds.damage),
  salvages: ({ best }) => words.salvages(nameOf(best), best.odds.damage),
  now: ({ best }) => words.now(nameOf(best), cardOf(best.action.card).text),
};

/** @param {Lesson} lesson */
export function why(lesson) {
  const { reason } = lesson.taken;
  return REASONS[reason.code](lesson, reason);
}
