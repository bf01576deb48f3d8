// A great moment, drawn over the table. The live region has told it, so a screen reader is spared it.

/** @import { Ceremony, Json } from "../../lib/types.js" */
/** @import { Context } from "../context.js" */

import { h, icon } from "../../lib/dom.js";
import { verdict } from "./verdict.js";

/** @param {Ceremony & {kind: string, seat: number | null}} ceremony @param {Json} attributes */
function rite({ kind, seat, tone = "glory", picture, title, line }, attributes) {
  const sparks = Array.from({ length: 28 }, (_, index) =>
    h("i", { vars: { index, scatter: ((index * index * 137) % 100) / 100 }, class: `seat-${index % 6}` }),
  );
  return h(
    "div.rite",
    { "aria-hidden": "true", ...attributes, class: [tone, `rite-${kind}`, `seat-${seat}`, attributes.class] },
    h("div.rite-picture", null, h("span.rays"), tone === "glory" && h("span.sparks", null, sparks), picture),
    h("p.rite-title", null, title),
    line && h("p.rite-line", null, line),
  );
}

/** @param {Context} context */
export function ceremony({ stage }) {
  const shown = stage.spotlight.ceremony;
  return shown && rite(shown, { key: shown.key, vars: { haste: stage.tempo } });
}

/** For the moment in which the game is won. It fades by itself. @param {Context} context */
export function celebration({ feed, table, client }) {
  const { room } = feed;
  const victor = table.victor(room);
  const win = victor && {
    kind: "win",
    seat: room.winner,
    picture: [client.portrait(victor), h("span.laurel", null, icon("crown"))],
    title: verdict(room),
  };
  return win && rite(win, { key: "win", class: "celebration", vars: { haste: 1 } });
}
