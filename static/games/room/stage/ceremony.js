// A great moment, drawn over the table. The live region has told it, so a screen reader is spared it.

/** @import { Context } from "../context.js" */

import { h } from "../../lib/dom.js";

/** @param {Context} context */
export function ceremony({ stage }) {
  if (!stage.spotlight.ceremony) return null;
  const { key, kind, seat, tone = "glory", picture, title, line } = stage.spotlight.ceremony;
  const sparks = Array.from({ length: 28 }, (_, index) =>
    h("i", { vars: { index, scatter: ((index * index * 137) % 100) / 100 } }),
  );
  const rite = h(
    "div.rite",
    {
      "aria-hidden": "true",
      key,
      vars: { haste: stage.tempo },
      class: [tone, `rite-${kind}`, `seat-${seat}`],
    },
    h("div.rite-picture", null, h("span.rays"), tone === "glory" && h("span.sparks", null, sparks), picture),
    h("p.rite-title", null, title),
    line && h("p.rite-line", null, line),
  );
  return h("div.rite-place", null, rite);
}
