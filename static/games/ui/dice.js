/** @import { Child } from "../lib/dom.js" */
/** @import { Json } from "../lib/types.js" */

import { h } from "../lib/dom.js";

/** Each value's pips, as places on a three-by-three grid. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/**
 * With the class `falling` it tumbles first, its face hidden until it lands.
 * @param {Child} face @param {string} name @param {Json} [attributes]
 */
export function die(face, name, attributes) {
  return h("span.die", { role: "img", "aria-label": name, ...attributes }, face);
}

/** @param {number} value @param {Json} [attributes] */
export function pipDie(value, attributes) {
  const pips = PIPS[value - 1].map((at) =>
    h("circle", { cx: 26 + 24 * (at % 3), cy: 26 + 24 * Math.floor(at / 3), r: 9.5 }),
  );
  return die(h("svg", { viewBox: "0 0 100 100" }, pips), String(value), {
    "data-value": value,
    ...attributes,
  });
}

/** A die that is still in the air, and has no face yet. @param {Json} [attributes] */
export function spinningDie(attributes) {
  return h("span.die.spinning", { key: "spinning", "aria-hidden": "true", ...attributes }, "?");
}
