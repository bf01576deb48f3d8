// A terrain's table, and what it would mean for a hunter.

/** @import { Child } from "../../games/lib/dom.js" */
/** @import { Json } from "../../games/lib/types.js" */

import { h } from "../../games/lib/dom.js";
import { pipDie } from "../../games/ui/dice.js";
import { nouns, sight, tables } from "../art/index.js";
import { t } from "../text/index.js";

/** @param {string} terrain @param {string} hex @param {string | null} prospects @param {Child} footer @param {Json} attributes */
export function hexCard(terrain, hex, prospects, footer, attributes) {
  const cells = tables.terrains[terrain].table.map((/** @type {string} */ met, /** @type {number} */ index) =>
    h("li", null, pipDie(index + 1), sight(met), nouns[met].name),
  );
  const note = /** @type {Record<string, string>} */ (t.map.notes)[terrain];
  return h(
    "div.hex-card",
    attributes,
    h("h3", null, nouns[terrain].name, h("small", null, hex), prospects && h("span", null, prospects)),
    cells.length > 0 && h("ol", null, cells),
    note && h("p", null, note),
    footer,
  );
}
