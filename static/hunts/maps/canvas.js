// The map under the brush.

/** @import { Json } from "../../games/lib/types.js" */
/** @import { Box, Point, Rows } from "../art/country.js" */
/** @import { Draft } from "./draft.js" */

import { h } from "../../games/lib/dom.js";
import { percent } from "../../games/text/format.js";
import {
  ARROWS,
  boxRound,
  centreOf,
  HEXAGON,
  hexesOf,
  hexName,
  landscape,
  moveTo,
  placeOf,
  terrainAt,
} from "../art/country.js";
import { nouns, tables } from "../art/index.js";
import { Camera } from "../board/camera.js";
import { t } from "../text/index.js";

/** @typedef {{tool: string, terrain: string, overlay: string, role: string}} Brush */

/** Pixels between the places at which a stroke is sampled: less than the smallest hex. */
const STRIDE = 5;

const camera = new Camera();
let cursor = "A1";
let byKeyboard = false;
/** @type {{painted: boolean, x: number, y: number} | null} A stroke is one step of the history. */
let stroke = null;
addEventListener("pointerup", () => {
  stroke = null;
});

/** @type {[work: object | null, size: string]} What the view was last fitted to. */
let fitted = [null, ""];

export function showWholeMap() {
  byKeyboard = false;
  camera.reset();
}

/** @param {Draft} draft @param {Brush} brush @param {string[]} faulty @param {() => void} redraw */
export function canvas(draft, brush, faulty, redraw) {
  const { rows } = draft.sheet;
  const names = rows.flatMap((row, y) => row.map((_, x) => hexName(x, y)));
  if (!names.includes(cursor)) cursor = "A1";
  const size = `${draft.columns} ${rows.length}`;
  if (fitted[0] !== draft.identity || fitted[1] !== size) showWholeMap();
  fitted = [draft.identity, size];
  camera.pansFreely = brush.tool === "pan";

  const apply = (/** @type {string[]} */ hexes, continuing = false) => {
    const places = hexes
      .map(placeOf)
      .flatMap(({ column, row }) => (brush.tool === "fill" ? draft.region(column, row) : [[column, row]]));
    return draft.paint(places, brush.tool === "erase" ? null : brush.terrain, continuing);
  };
  const onpointermove = (/** @type {PointerEvent} */ event) => {
    if (stroke?.painted && camera.pinching) draft.travel(-1); // The first finger of a pinch.
    if (camera.pinching) stroke = null;
    if (!stroke) return;
    const to = { x: event.clientX, y: event.clientY };
    const hexes = hexesAlong(stroke, to);
    Object.assign(stroke, to);
    if (hexes.length === 0) return;
    stroke.painted = apply(hexes, stroke.painted) || stroke.painted;
    if (brush.tool === "fill") stroke = null;
  };
  const onpointerdown = (/** @type {PointerEvent} */ event) => {
    byKeyboard = false;
    if (event.button !== 0 || !event.isPrimary || brush.tool === "pan") return;
    stroke = { painted: false, x: event.clientX, y: event.clientY };
    onpointermove(event);
  };
  const onkeydown = (/** @type {KeyboardEvent} */ event) => {
    const way = ARROWS[event.key];
    if (event.target !== event.currentTarget || !(way || event.key === " " || event.key === "Enter")) return;
    event.preventDefault();
    byKeyboard = true;
    const { column, row } = placeOf(cursor);
    if (!way) apply([cursor]);
    else if (rows[row + way[1]]?.[column + way[0]] !== undefined)
      cursor = hexName(column + way[0], row + way[1]);
    redraw();
  };

  const hexagon = (/** @type {string} */ hex, /** @type {Json} */ more = {}) =>
    h("polygon", { key: hex, points: HEXAGON, transform: moveTo(hex), ...more });
  const margin = labelled(rows, boxRound(names.map(centreOf)));
  const here = terrainAt(rows, cursor);
  return h(
    "div.board.canvas",
    { tabindex: 0, role: "application", "aria-label": t.maps.canvas, onkeydown, "data-repeats": true },
    camera.view(
      { box: margin.box, subject: byKeyboard ? { ...centreOf(cursor), reach: 1 } : null, redraw },
      { onpointerdown, onpointermove },
      h(
        "g.grid",
        null,
        names.map((hex) => hexagon(hex)),
      ),
      landscape(rows),
      h("g.overlay", { class: brush.overlay }, overlay(draft, brush)),
      margin.labels,
      faults(faulty),
      h("g.cursor", null, hexagon(cursor)),
      h(
        "g.targets",
        null,
        names.map((hex) => hexagon(hex, { "data-hex": hex })),
      ),
    ),
    h("p.cursor-place", { role: "status" }, `${cursor}: ${here ? nouns[here].name : t.maps.noHex}`),
  );
}

/** Hexes marked in red, each with its name. @param {string[]} hexes */
export function faults(hexes) {
  const marks = [...new Set(hexes)].map((hex) =>
    h(
      "g",
      { key: hex, transform: moveTo(hex), "data-fault": hex },
      h("polygon", { points: HEXAGON }),
      h("text", { y: 9 }, hex),
    ),
  );
  return h("g.faults", null, marks);
}

/** Letters over the columns and numbers beside the rows, and the box with room for them. @param {Rows} rows @param {Box} box */
function labelled(rows, { x, y, width, height }) {
  // A large map is shown small, so its labels are drawn larger.
  const size = Math.min(68, 22 + 2.5 * Math.max(rows.length, rows[0].length));
  const letters = rows[0].map((_, column) => {
    const hex = hexName(column, 0);
    return h("text", { x: centreOf(hex).x, y: y - size * 0.3 }, hex[0]);
  });
  const numbers = rows.map((_, row) =>
    h("text", { x: x - size * 0.6, y: centreOf(hexName(0, row)).y }, row + 1),
  );
  return {
    labels: h("g.labels", { "font-size": size }, letters, numbers),
    box: { x: x - size * 1.4, y: y - size, width: width + size * 1.4, height: height + size },
  };
}

/** The hexes under a line on the screen. A quick drag reports few points. @param {Point} from @param {Point} to */
function hexesAlong(from, to) {
  const steps = Math.ceil(Math.hypot(to.x - from.x, to.y - from.y) / STRIDE) || 1;
  const hexes = Array.from({ length: steps }, (_, step) => {
    const share = (step + 1) / steps;
    const under = document.elementFromPoint(
      from.x + (to.x - from.x) * share,
      from.y + (to.y - from.y) * share,
    );
    return /** @type {SVGElement | null} */ (under)?.dataset.hex ?? [];
  });
  return [...new Set(hexes.flat())];
}

/** @param {Draft} draft @param {Brush} brush */
function overlay(draft, { overlay: kind, role }) {
  if (kind === "none") return null;
  return hexesOf(draft.sheet.rows).map(({ name, terrain }) => {
    const chance = kind === "harm" ? tables.terrains[terrain].harm[role] : tables.terrains[terrain].tracks;
    const wash = h("polygon", { points: HEXAGON, vars: { chance: `${Math.min(100, chance * 220)}%` } });
    return h("g", { key: name, transform: moveTo(name) }, wash, h("text", { y: 9 }, percent(chance)));
  });
}
