// What each choice stands to win or lose, in a few words.

/** @import { Action, Frame, Json } from "../games/types.js" */

import { percent } from "../games/text/format.js";
import { t } from "./text/index.js";

/** @param {Json} state @param {Action} action @param {Json | null} known Its odds. @returns {string | null} */
export function stakeOf({ phase, successes, damage }, action, known) {
  // These need no odds, so they are said at a table that plays without them too.
  if (action.type === "trade" || (action.type === "pass" && phase === "miss"))
    return successes ? t.odds.givesUp(successes, damage) : t.odds.endsTurn;
  const odds = known ?? {};
  if (odds.chance !== undefined)
    return t.odds.roll(percent(odds.chance), action.type === "roll" ? successes : 0);
  if (odds.damage !== undefined) return phase === "defence" ? blowTaken(odds) : blowDealt(odds);
  if (odds.regains) return t.odds.lives(odds.regains, []);
  return odds.at_stake === undefined ? null : t.odds.raises(odds.at_stake);
}

/** The same for a card, which may have several ways to be played. @param {Frame} frame @param {Action[]} ways */
export function prospectOf(frame, ways) {
  const chances = ways.map((way) => frame.oddsOf(way)?.chance);
  const best = Math.max(...chances);
  if (best > Math.min(...chances)) return t.odds.atBest(percent(best));
  return stakeOf(frame.position.state, ways[0], frame.oddsOf(ways[0]));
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
