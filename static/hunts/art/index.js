// The hunt's pictures and names.

/** @import { Json } from "../../games/lib/types.js" */

import { gameOf } from "../../games/lib/boot.js";
import { asset, h, icon, picture } from "../../games/lib/dom.js";

const game = gameOf("hunt");
export const { nouns } = game.words;
export const { tables } = game;
export const FIGURES = asset("hunts/art/figures.svg");
export const TERRAINS = asset("hunts/art/terrains.svg");

/** A hunter, a foe or a companion, on its medallion. @param {string} id @param {Json} [attributes] */
export function figure(id, attributes) {
  return h("span.medallion", attributes, picture(FIGURES, id));
}

/** A terrain on its own ground. @param {string} terrain @param {Json} [attributes] */
export function tile(terrain, attributes) {
  const ground = terrain === "river" ? "var(--water)" : `var(--ground-${terrain})`;
  return h("span.medallion.tile", { ...attributes, vars: { ground } }, picture(TERRAINS, terrain));
}

/** The picture of a table's result, if it has one. @param {string} met @param {Json} [attributes] */
export function sight(met, attributes) {
  if (met === "tracks") return h("span.medallion", attributes, icon("tracks"));
  // Only things that can be drawn have a gender; the rest are phrases.
  return nouns[met].gender ? figure(met, attributes) : null;
}

/** @param {Json} map */
export function mapName(map) {
  return Object.hasOwn(game.words.maps, map.name) ? game.words.maps[map.name] : map.name;
}
