// A map as a landscape.

/** @import { Child, Sketch } from "../../games/lib/dom.js" */
/** @import { Room } from "../../games/lib/types.js" */

import { h } from "../../games/lib/dom.js";
import { scenery } from "./scenery.js";

/**
 * @typedef {(string | null)[][]} Rows
 * @typedef {{x: number, y: number}} Point
 * @typedef {{x: number, y: number, width: number, height: number}} Box
 * @typedef {Point & {name: string, column: number, row: number, terrain: string}} Hex
 */

const RADIUS = 50;
export const HEX_WIDTH = RADIUS * Math.sqrt(3);
/** Clockwise from the upper left, so that side n faces neighbour n. */
const CORNERS = [210, 270, 330, 30, 90, 150].map((degrees) => {
  const angle = (degrees * Math.PI) / 180;
  return { x: RADIUS * Math.cos(angle), y: RADIUS * Math.sin(angle) };
});
export const HEXAGON = hexagonAt({ x: 0, y: 0 });

/** Each arrow key's way, across and down. @type {Record<string, number[]>} */
export const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** A polygon's `points`. @param {Point} centre */
export function hexagonAt(centre) {
  return CORNERS.map(({ x, y }) => `${(centre.x + x).toFixed(1)},${(centre.y + y).toFixed(1)}`).join(" ");
}

/** @param {number} column @param {number} row */
export function hexName(column, row) {
  return String.fromCharCode(65 + column) + (row + 1);
}

/** @param {string} name */
export function placeOf(name) {
  return { column: name.charCodeAt(0) - 65, row: Number(name.slice(1)) - 1 };
}

/** @param {string} name @returns {Point} */
export function centreOf(name) {
  const { column, row } = placeOf(name);
  return { x: (column + (row % 2) / 2) * HEX_WIDTH, y: row * RADIUS * 1.5 };
}

/** A polyline's `points`. @param {string[]} names */
export function lineThrough(names) {
  const points = names.map(centreOf).map(({ x, y }) => `${x},${y}`);
  return points.join(" ");
}

/** As the crow flies, in hexes. @param {string} from @param {string} to */
export function stepsBetween(from, to) {
  const [start, end] = [centreOf(from), centreOf(to)];
  const [across, down] = [Math.abs(end.x - start.x) / HEX_WIDTH, Math.abs(end.y - start.y) / (RADIUS * 1.5)];
  return Math.round(Math.max(down, across + down / 2));
}

/** @param {string} name */
export function moveTo(name) {
  const { x, y } = centreOf(name);
  return `translate(${x.toFixed(1)} ${y})`;
}

/** The six places round one, clockwise from the upper left. @param {number} column @param {number} row */
export function around(column, row) {
  const left = column - 1 + (row % 2);
  return [
    [left, row - 1],
    [left + 1, row - 1],
    [column + 1, row],
    [left + 1, row + 1],
    [left, row + 1],
    [column - 1, row],
  ];
}

/** @param {Rows} rows @param {string} name */
export function terrainAt(rows, name) {
  const { column, row } = placeOf(name);
  return rows[row]?.[column] ?? null;
}

/** Of a hex that is on the room's map. @param {Room} room @param {string} name */
export function terrainOf(room, name) {
  return /** @type {string} */ (terrainAt(room.setup.map.rows, name));
}

/** @param {Rows} rows @returns {Hex[]} */
export function hexesOf(rows) {
  return rows.flatMap((terrains, row) =>
    terrains.flatMap((terrain, column) => {
      const name = hexName(column, row);
      return terrain ? [{ name, column, row, terrain, ...centreOf(name) }] : [];
    }),
  );
}

/** @param {Point[]} centres @returns {Box} */
export function boxRound(centres) {
  const [xs, ys] = [centres.map(({ x }) => x), centres.map(({ y }) => y)];
  const [x, y] = [Math.min(...xs) - RADIUS - 4, Math.min(...ys) - RADIUS - 10];
  return { x, y, width: Math.max(...xs) + RADIUS + 4 - x, height: Math.max(...ys) + RADIUS + 10 - y };
}

/** @type {WeakMap<Rows, Sketch>} */
const landscapes = new WeakMap();

/** Ground, rivers and scenery. @param {Rows} rows */
export function landscape(rows) {
  const sketch = landscapes.get(rows) ?? h("g.landscape", null, ground(rows), scenery(hexesOf(rows)));
  landscapes.set(rows, sketch);
  return sketch;
}

/**
 * A whole map that does not move.
 * @param {Rows} rows @param {{scenery?: boolean, label?: string}} how @param {...Child} marks
 */
export function mapPicture(rows, { scenery: full = false, label }, ...marks) {
  const hexes = hexesOf(rows);
  const { x, y, width, height } = boxRound(hexes);
  const named = label ? { role: "img", "aria-label": label } : { "aria-hidden": "true" };
  const land = full
    ? landscape(rows)
    : [ground(rows), scenery(hexes.filter((hex) => hex.terrain === "city"))];
  return h("svg.map-picture", { viewBox: `${x} ${y} ${width} ${height}`, ...named }, land, marks);
}

/** @param {Rows} rows */
function ground(rows) {
  const hexes = hexesOf(rows);
  /** @type {Record<string, string>} */
  const areas = {};
  let [coast, water] = ["", ""];
  for (const hex of hexes) {
    const corners = CORNERS.map(({ x, y }) => `${(hex.x + x).toFixed(1)} ${hex.y + Math.round(y)}`);
    areas[hex.terrain] = `${areas[hex.terrain] ?? ""}M${corners.join("L")}Z`;
    const neighbours = around(hex.column, hex.row).map(([column, row]) => rows[row]?.[column]);
    neighbours.forEach((terrain, side) => {
      if (!terrain) coast += `M${corners[side]}L${corners[(side + 1) % 6]}`;
    });
    if (hex.terrain === "river") water += stream(hex, neighbours);
  }
  return [
    h("path.shore", { d: coast }),
    Object.entries(areas).map(([terrain, d]) =>
      h("path.ground", { key: terrain, d, vars: { ground: `var(--ground-${terrain})` } }),
    ),
    h("path.bank", { d: water }),
    h("path.water", { d: water }),
    h("path.coast", { d: coast }),
  ];
}

/** The river's course through one hex. @param {Hex} hex @param {(string | null | undefined)[]} neighbours */
function stream({ x, y }, neighbours) {
  const edge = (/** @type {number} */ side, reach = 1) => {
    const [from, to] = [CORNERS[side], CORNERS[(side + 1) % 6]];
    return `${(x + ((from.x + to.x) / 2) * reach).toFixed(1)} ${(y + ((from.y + to.y) / 2) * reach).toFixed(1)}`;
  };
  const ends = neighbours.flatMap((terrain, side) => (terrain === "river" ? [edge(side)] : []));
  // At its source and its mouth it runs on towards the swamp, the hills or the edge.
  const outlet = ["swamp", "mountains", null]
    .map((kind) => neighbours.findIndex((each) => (each ?? null) === kind))
    .find((side) => side >= 0);
  if (ends.length < 2 && outlet !== undefined) ends.push(edge(outlet, 0.62));
  if (ends.length === 2) return `M${ends[0]}Q${x} ${y} ${ends[1]}`;
  return [`${x + 8} ${y}`, ...ends].map((end) => `M${x} ${y}L${end}`).join("");
}
