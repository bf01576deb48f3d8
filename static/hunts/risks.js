// What each choice risks, in words.

/** @import { Action, Json } from "../games/types.js" */

import { listed, percent } from "../games/text/format.js";
import { t } from "./text/index.js";

const { risks, plainly } = t.choices;
const ALL_BUT_ROUNDING = 1 - 1e-9;

/** @param {number} harm @param {number | null} tracks Null while they are cold. */
export function prospects(harm, tracks) {
  return t.map.prospects(percent(harm), tracks === null ? t.map.cold : percent(tracks));
}

/** @param {Action} action @param {Json | null} odds @param {Json} state */
export function risk({ type }, odds, { encounter, leading, hunters, turn }) {
  const captor = Boolean(encounter?.captor);
  if (type === "heal") return plainly.heal;
  if (!odds && type === "pass_by" && hunters[turn].points === 0) return risks.cost(0);
  if (!odds) return captor && type === "fight" ? plainly.rescue : plainly[type];
  switch (type) {
    case "fight":
      if (odds.win === 0) return risks.hopelessFight(loss(odds));
      if (odds.win === 1) return risks.sureFight(odds.points, captor);
      return risks.fight(percent(odds.win), odds.points, captor, loss(odds));
    case "flee":
      if (odds.win === 1) return risks.sureFlight;
      if (odds.win === 0) return risks.hopelessFlight;
      if (odds.defeat === 0) return risks.safeFlight(percent(odds.win));
      if (odds.win + odds.defeat > ALL_BUT_ROUNDING) return risks.lastHope(percent(odds.win), loss(odds));
      return risks.flee(percent(odds.win), percent(odds.defeat), loss(odds));
    case "enter":
      return prospects(odds.harm, leading ? null : odds.tracks);
    case "answer":
      return risks.answer(percent(odds.win), peril(odds), percent(odds.sent_to_city));
    case "take_points":
      return risks.gain(odds.points);
    default:
      return odds.cost === undefined ? plainly[type] : risks.cost(odds.cost);
  }
}

/** What a defeat does. @param {Json} odds */
function loss({ fatal, stakes }) {
  return fatal
    ? risks.fall
    : risks.lose(listed(stakes.map((/** @type {string} */ id) => t.choices.stakes[id])));
}

/** The worst that a Maiden's cry may lead to. @param {Json} odds */
function peril({ fatal, harm, defeat }) {
  if (fatal) return risks.chanceOf(percent(harm), risks.fall);
  return risks.chanceOf(percent(defeat), harm === defeat ? risks.lose(t.choices.stakes.life) : risks.beaten);
}
