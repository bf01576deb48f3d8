// What each choice stands to win or lose, in a few words.

/** @import { Action, Json, Position } from "../../games/lib/types.js" */

import { percent } from "../../games/text/format.js";
import { t } from "../text/index.js";

/** @param {Json} state @param {Action} action @param {Json | null} known Its odds. @returns {string | null} */
export function stakeOf({ phase, successes, damage, pending, turn }, action, known) {
  // These need no odds, so they are said at a table that plays without them too.
  if (action.type === "trade" || (action.type === "pass" && phase === "miss"))
    return successes ? t.odds.givesUp(successes, damage) : t.odds.endsTurn;
  const odds = known ?? {};
  if (phase === "answer" && pending.seat === turn) return action.card ? t.odds.cancels : allowed(odds);
  if (action.face) return odds.chance ? t.odds.scores(odds.two ? 2 : 1) : t.hindrances.still_a_miss;
  if (odds.chance !== undefined)
    return t.odds.roll(percent(odds.chance), action.type === "roll" ? successes : 0);
  if (odds.damage !== undefined) return phase === "defence" ? blowTaken(odds) : blowDealt(odds);
  if (odds.regains) return t.odds.lives(odds.regains, []);
  if (odds.draws) return t.odds.draws(odds.draws);
  if (odds.discards) return t.odds.discards(odds.discards);
  if (odds.at_stake === undefined) return null;
  return phase === "miss" ? t.odds.keeps(successes) : t.odds.raises(odds.at_stake);
}

/** What the rival's card will do, whose odds are from the rival's side. @param {Json} odds */
function allowed(odds) {
  if (odds.chance !== undefined) return t.odds.rivalScores(percent(odds.chance));
  if (odds.damage !== undefined) return blowTaken(odds);
  if (odds.regains) return t.odds.lives(0, [odds.regains]);
  return odds.discards ? t.odds.youDiscard(odds.discards) : null;
}

/** @param {Position} position @param {Action | undefined} action One of its own. @returns {Json | null} */
export function oddsAt({ actions, odds }, action) {
  return (action && odds[actions.indexOf(action)]) ?? null;
}

/** What a card stakes, which may have several ways to be played. @param {Position} position @param {Action[]} ways */
export function prospectOf(position, ways) {
  const chances = ways.map((way) => oddsAt(position, way)?.chance);
  const best = Math.max(...chances);
  if (ways[0].face && best) return t.odds.saves;
  if (best > Math.min(...chances)) return t.odds.atBest(percent(best));
  return stakeOf(position.state, ways[0], oddsAt(position, ways[0]));
}

/** @param {Json} odds */
function blowDealt({ damage, lethal, regains = 0 }) {
  if (lethal) return t.odds.lastBlow(damage);
  return damage ? t.odds.lives(regains, [-damage]) : t.odds.onlyTheShield;
}

/** @param {Json} odds */
function blowTaken({ damage, lethal, regains = 0, returns = 0 }) {
  if (lethal) return t.odds.fatal;
  return damage ? t.odds.lives(-damage, [regains, -returns].filter(Boolean)) : t.odds.unhurt;
}
