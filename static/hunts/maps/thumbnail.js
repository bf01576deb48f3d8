// A small picture of a map, drawn once.

/** @import { Sketch } from "../../games/dom.js" */
/** @import { Json } from "../../games/types.js" */

import { h } from "../../games/dom.js";
import { hexesOf, mapPicture } from "../country.js";

/** @type {WeakMap<Json, Sketch>} */
const pictures = new WeakMap();

/** @param {Json} map */
export function thumbnail({ rows }) {
  if (!pictures.has(rows)) {
    const blank = hexesOf(rows).length === 0;
    pictures.set(rows, blank ? h("div.map-picture") : mapPicture(rows, { scenery: rows.length <= 14 }));
  }
  return pictures.get(rows);
}
