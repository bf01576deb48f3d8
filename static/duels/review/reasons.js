// Why one choice of a duelist's beat another, from their odds. The evaluator gives only worths.

/** @import { Lesson } from "../../games/review/types.js" */
/** @import { Room } from "../../games/lib/types.js" */

import { percent } from "../../games/text/format.js";
import { cardOf } from "../art/index.js";
import { text } from "../text/review-en.js";

const words = text.why;

/** @param {Lesson} lesson @param {Room} room @returns {string} */
export function why(lesson, room) {
  const { state, best, taken } = lesson;
  const [card, spent] = [best, taken].map(({ action }) => action.card && cardOf(action.card));
  const { type } = best.action;
  if (type === "discard") return words.discard(spent.name, card.name);
  if (best.odds.lethal && state.phase !== "defence" && !taken.odds.lethal)
    return words.lethal(best.odds.damage);
  if (type === "strike" && !best.odds.damage && !spent) return words.breakGuard;
  if (type === "strike" && taken.action.type === "roll")
    return words.bank(best.odds.damage, percent(1 - taken.odds.chance));
  if (type === "roll" && ["strike", "trade"].includes(taken.action.type)) {
    const ladder = room.setup.edition.damage;
    const [now, next] = [state.successes - 1, state.successes].map(
      (step) => ladder[Math.min(step, ladder.length - 1)],
    );
    return words.push(percent(best.odds.chance), now, next);
  }
  if (type === "trade") return words.trade(state.damage);
  if (type === "strike" && taken.action.type === "trade") return words.noTrade(best.odds.damage);
  return card ? whyThatCard(lesson) : words.keep(spent.name);
}

/** @param {Lesson} lesson */
function whyThatCard({ state, best: { action, odds }, taken }) {
  const { name, text: effect, moment } = cardOf(action.card);
  const cancelled = state.pending?.card ?? (moment === "answer" && state.strike.card);
  const softens = state.phase === "defence" && odds.damage < taken.odds.damage;
  if (cancelled && !softens) return words.cancels(name, cardOf(cancelled).name);
  if (state.phase === "miss" && odds.at_stake && odds.chance === undefined)
    return words.keeps(name, odds.at_stake);
  if (odds.chance > (taken.odds.chance ?? 0)) {
    if (taken.odds.chance !== undefined && state.phase === "miss")
      return words.likelier(percent(odds.chance), percent(taken.odds.chance));
    return words.secondChance(name, percent(odds.chance), state.successes ? state.damage : 0);
  }
  if (softens)
    return taken.odds.lethal && !odds.lethal
      ? words.saves(name)
      : words.softens(name, taken.odds.damage, odds.damage);
  if (action.type === "strike" && odds.damage > taken.odds.damage)
    return words.sharpens(name, taken.odds.damage, odds.damage);
  if (state.phase === "miss" && odds.damage) return words.salvages(name, odds.damage);
  const other = taken.action.card;
  return other && other !== action.card ? words.keep(cardOf(other).name) : words.now(name, effect);
}
