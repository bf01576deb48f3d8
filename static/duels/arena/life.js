// A Life bar. Both of a duel's share one scale, so the longer bar is always the greater Life.

/** @import { Json } from "../../games/lib/types.js" */

import { h, icon } from "../../games/lib/dom.js";
import { t } from "../text/index.js";

/** @param {Json[]} duelists @param {number} seat @param {number} [threat] What a strike would take. */
export function lifeBar(duelists, seat, threat = 0) {
  const { life, starting_life: full } = duelists[seat];
  const scale = Math.max(...duelists.map((each) => each.starting_life));
  return h(
    "div.life",
    { role: "meter", "aria-label": t.life, "aria-valuemin": 0, "aria-valuenow": life, "aria-valuemax": full },
    h(
      "span.gauge",
      { vars: { scale, full, life, safe: Math.max(0, life - threat) } },
      h("span", null, h("i.lost"), h("i.threatened"), h("i.safe")),
    ),
    h("b", null, icon("life"), life),
  );
}
