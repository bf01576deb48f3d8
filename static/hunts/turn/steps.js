// What a step to a neighbouring hex holds: on a button, for those who watch, and in a review.
/** @import { Json, Room } from "../../games/lib/types.js" */
import { h, icon } from "../../games/lib/dom.js";
import { percent } from "../../games/text/format.js";
import { around, hexName, placeOf, terrainOf } from "../art/country.js";
import { tables } from "../art/index.js";
import { t } from "../text/index.js";
import { prospects } from "./risks.js";

/** With no action to ask about. Null if the room hides its odds. @param {Json} state @param {number} seat @param {string} terrain @returns {Json | null} */
export function oddsOn(state, seat, terrain) {
  const harm = state.harm?.[seat]?.[terrain];
  return harm === undefined ? null : { harm, tracks: tables.terrains[terrain].tracks };
}

/** @param {Room} room @param {Json} state @param {number} seat @param {string} to @param {Json | null} chances */
export function describeStep(room, { hunters, leading }, seat, to, chances) {
  const { column, row } = placeOf(hunters[seat].at);
  const side = around(column, row).findIndex((place) => hexName(place[0], place[1]) === to);
  const terrain = terrainOf(room, to);
  const odds = terrain === "city" ? null : chances;
  const homeward = leading?.seat === seat && leading.nearer.includes(to);
  const remarks = [odds && prospects(odds, leading), homeward && t.choices.homeward].filter(Boolean);
  return { side, terrain, odds, homeward, remarks };
}

/** The remarks in pictures. @param {Json | null} odds @param {Json | null} leading @param {boolean} homeward */
export function stepMarks(odds, leading, homeward) {
  return [
    odds && h("span", null, icon("harm"), percent(odds.harm)),
    odds && odds.tracks > 0 && !leading && h("span", null, icon("tracks"), percent(odds.tracks)),
    homeward && icon("crown"),
  ];
}
