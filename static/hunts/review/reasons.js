// Why one choice of a hunter's beat another, from their odds. The evaluator gives only worths.

/** @import { Choice, Lesson } from "../../games/review/types.js" */
/** @import { Room } from "../../games/lib/types.js" */

import { percent } from "../../games/text/format.js";
import { terrainOf } from "../art/country.js";
import { nouns, tables } from "../art/index.js";
import { text } from "../text/review-en.js";

const words = text.why;
/** Odds that differ by less are not worth a word. */
const SLIGHT = 0.01;

/** The chance that a choice hurts the hunter. @param {Choice} choice */
function danger({ action: { type }, odds }) {
  if (type === "fight") return 1 - odds.win;
  return odds.harm ?? odds.defeat ?? 0;
}

/**
 * The better choice is to come back as an Amazon, or to hasten a fall: it is more dangerous, and
 * has nothing else to offer.
 * @param {Lesson} lesson @param {Room} room
 */
export function isAboutFalling({ state, seat, best, taken }, room) {
  const hunter = state.hunters[seat];
  if (room.options.even_roles) return false;
  if (!hunter) return best.action.role === "amazon";
  // Points may win at a limit on rounds, and they are what healing costs.
  const pointsMatter = room.options.rounds || taken.action.type === "heal";
  if (hunter.role === "amazon" || hunter.unicorn || pointsMatter) return false;
  const { type } = best.action;
  const canCapture = !state.points_wanted[seat];
  const forTracks = canCapture && (best.odds.tracks ?? 0) > (taken.odds.tracks ?? 0);
  const forTheMaiden =
    !canCapture && (type === "answer" || (type === "fight" && state.encounter.captor)) && best.odds.win > 0.2;
  const forPoints = type === "fight" && best.odds.win > 0.5;
  return danger(best) > danger(taken) + SLIGHT && !forTracks && !forTheMaiden && !forPoints;
}

/**
 * Where best play makes for after a step: its terrain's name, its hex, the steps to it and its chance of Tracks.
 * @param {string[] | undefined} way @param {Room} room @returns {[string, string, number, string | null] | null}
 */
export function groundOf(way, room) {
  const hex = way?.at(-1);
  if (!way || !hex) return null;
  const terrain = terrainOf(room, hex);
  const { tracks } = tables.terrains[terrain];
  return [nouns[terrain].name, hex, way.length, tracks ? percent(tracks) : null];
}

/** @param {Lesson} lesson @param {Room} room */
export function why(lesson, room) {
  const { state, seat, best, taken } = lesson;
  const { action, odds } = best;
  if (action.role) return words.role(nouns[action.role].name);
  if (isAboutFalling(lesson, room)) return words.falling;
  const freesUnicorn = (/** @type {Choice} */ { action }) =>
    state.stakes[action.type]?.win_costs.includes("unicorn");
  if (freesUnicorn(taken) && !freesUnicorn(best)) return words.secondMaiden;
  const hunter = state.hunters[seat];
  const riskier = danger(taken) > danger(best) + SLIGHT;
  const peril = () =>
    words.perils[hunter.unicorn ? "unicorn" : taken.odds.fatal ? "fall" : "harm"](percent(danger(taken)));
  switch (action.type) {
    case "walk":
      return taken.action.type === "walk" ? whyThatWay(lesson, room) : words.keepPoints;
    case "heal":
      return words.plainly.heal;
    case "fight":
      if (state.encounter.captor) return words.rescue(percent(odds.win));
      return words.fight(percent(odds.win), odds.points);
    case "flee":
      return riskier
        ? `${words.flee(percent(odds.win), percent(odds.defeat))} ${peril()}`
        : words.fleeAnyway(percent(odds.win));
    case "enter":
      return state.leading || !odds.tracks
        ? words.enterAnyway
        : words.enter(percent(odds.tracks), percent(odds.harm));
    case "answer":
      if (state.points_wanted[seat]) return words.maiden(percent(odds.win));
      return hunter.unicorn ? words.witch(percent(odds.sent_to_city)) : words.answerAnyway;
    default:
      return riskier ? `${words.plainly[action.type]} ${peril()}` : words.plainly[action.type];
  }
}

/** @param {Lesson} lesson @param {Room} room */
function whyThatWay({ state, seat, best, taken }, room) {
  const [here, there] = [best, taken].map(({ action }) => terrainOf(room, action.to));
  const name = nouns[here].name;
  const harms = /** @type {const} */ ([percent(best.odds.harm), percent(taken.odds.harm)]);
  const safer = best.odds.harm < taken.odds.harm - SLIGHT;
  if (state.leading?.seat === seat) {
    const [nearer, wasNearer] = [best, taken].map(({ action }) => state.leading.nearer.includes(action.to));
    if (here === "city") return words.home;
    if (nearer && !wasNearer) return words.nearer;
    return safer ? words.saferHome(...harms) : words.wayHome;
  }
  const more = state.leading ? Number.NaN : best.odds.tracks - taken.odds.tracks;
  if (more > SLIGHT) {
    const other = taken.odds.tracks ? percent(taken.odds.tracks) : null;
    return words.moreTracks(name, percent(best.odds.tracks), nouns[there].name, other);
  }
  const ground = groundOf(best.way, room);
  const ahead = ground ? words.ahead(best.action.to, ...ground) : words.aheadAnyway;
  if (!safer) return ahead;
  if (more === 0 && best.odds.tracks) return words.asManyTracks(name, ...harms);
  return `${words.safer(name, ...harms)}${best.odds.tracks ? "" : ` ${ahead}`}`;
}
