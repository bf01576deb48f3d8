// A figure of each seat over the moves of a game.

/** @import { Json } from "../../lib/types.js" */

import { h } from "../../lib/dom.js";
import { t } from "../../text/index.js";

const [WIDTH, HEIGHT, LEFT, RIGHT, TOP, BOTTOM] = [400, 170, 30, 22, 12, 24];

const MARK = 16;

/** Heights for the seats' marks, as near to those wanted as leaves each in sight. @param {number[]} wanted */
function apart(wanted) {
  const seats = [...wanted.keys()].sort((one, other) => wanted[one] - wanted[other]);
  const heights = [...wanted];
  let above = Number.NEGATIVE_INFINITY;
  seats.forEach((seat, place) => {
    const lowest = HEIGHT - BOTTOM - MARK * (seats.length - 1 - place);
    above = Math.min(lowest, Math.max(wanted[seat], above + MARK));
    heights[seat] = above;
  });
  return heights;
}

/** @param {string} title @param {Json[]} timeline @param {string} figure */
export function chart(title, timeline, figure) {
  const last = timeline[timeline.length - 1];
  const most = Math.max(1, ...timeline.flatMap((point) => point[figure]));
  const x = (/** @type {number} */ seq) =>
    LEFT + ((seq - 1) / Math.max(1, last.seq - 1)) * (WIDTH - LEFT - RIGHT);
  const y = (/** @type {number} */ value) => HEIGHT - BOTTOM - (value / most) * (HEIGHT - TOP - BOTTOM);
  const marks = apart(last[figure].map(y));
  const lines = last[figure].map((/** @type {number} */ _, /** @type {number} */ seat) => {
    // Lines are set a little apart, or equal figures would hide each other.
    const shift = (seat - (last[figure].length - 1) / 2) * 2;
    const points = timeline.filter((point) => seat < point[figure].length);
    const steps = points.map(
      (point) => `H${x(point.seq).toFixed(1)}V${(y(point[figure][seat]) + shift).toFixed(1)}`,
    );
    const d = `M${x(points[0].seq)} ${y(points[0][figure][seat]) + shift}${steps.join("")}`;
    const [cx, cy] = [x(last.seq) + 10, marks[seat]];
    return h(
      "g",
      { class: `seat-${seat}` },
      h("path.series", { d }),
      h("circle", { cx, cy, r: 8 }),
      h("text.mark", { x: cx, y: cy + 4 }, seat + 1),
    );
  });
  const rules = [...new Set([0, Math.round(most / 2), most])].map((value) => [
    h("path.rule", { d: `M${LEFT} ${y(value)}H${WIDTH - RIGHT}` }),
    h("text", { x: LEFT - 6, y: y(value) + 4 }, value),
  ]);
  const axis = h("text", { x: WIDTH - RIGHT, y: HEIGHT - 4 }, `${t.ending.moves}: ${last.seq}`);
  const drawing = h(
    "svg.chart",
    { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": title },
    rules,
    lines,
    axis,
  );
  return h("figure.card", null, h("figcaption", null, title), drawing);
}
