/** @import { Child } from "../lib/dom.js" */

import { h } from "../lib/dom.js";
import { t } from "../text/index.js";

/** A graph as a table, folded away. Each row's first cell is its heading. @param {Child[]} headings @param {Child[][]} rows */
export function textForm(headings, rows) {
  const head = h(
    "tr",
    null,
    headings.map((each) => h("th", { scope: "col" }, each)),
  );
  const body = rows.map(([first, ...rest]) =>
    h(
      "tr",
      null,
      h("th", { scope: "row" }, first),
      rest.map((each) => h("td", null, each)),
    ),
  );
  return h(
    "details.text-form",
    null,
    h("summary", null, t.review.inFigures),
    h(
      "div",
      { tabindex: 0, role: "group", "aria-label": t.review.inFigures },
      h("table", null, h("thead", null, head), h("tbody", null, body)),
    ),
  );
}
