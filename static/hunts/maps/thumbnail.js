// Small pictures of maps.

/** @import { Sketch } from "../../games/lib/dom.js" */
/** @import { Json } from "../../games/lib/types.js" */
/** @import { Rows } from "../art/country.js" */

import { h } from "../../games/lib/dom.js";
import { boxRound, centreOf, hexesOf, landscape, mapPicture, terrainAt } from "../art/country.js";
import { faults } from "./canvas.js";

/** More differences than this are plain without marks. */
const MOST_MARKED = 20;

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

/** With the hexes marked in which it differs from the other. @param {Json} map @param {Json} other */
export function compared(map, other) {
  const names = new Set([...hexesOf(map.rows), ...hexesOf(other.rows)].map(({ name }) => name));
  const differing = [...names].filter((hex) => terrainAt(map.rows, hex) !== terrainAt(other.rows, hex));
  const few = differing.length > 0 && differing.length <= MOST_MARKED;
  return few ? markedPicture(map.rows, differing) : thumbnail(map);
}

/** @param {Rows} rows @param {string[]} marked */
export function markedPicture(rows, marked) {
  const { x, y, width, height } = boxRound([...hexesOf(rows), ...marked.map(centreOf)]);
  const attributes = { viewBox: `${x} ${y} ${width} ${height}`, "aria-hidden": "true" };
  return h("svg.map-picture", attributes, landscape(rows), faults(marked));
}
