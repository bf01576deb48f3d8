// "Learn to play": one short tip at a time, as each thing first happens.

/** @import { Frame } from "../types.js" */
/** @import { Context } from "./context.js" */

import { h } from "../dom.js";
import { recall, remember } from "../memory.js";
import { t } from "../text/index.js";
import { button } from "../widgets.js";

/** @type {{tip: string, seq: number} | null} */
let showing = null;

/** @param {Context} context @param {Frame} frame */
export function tip({ feed, table, stage, redraw }, frame) {
  const key = `tips:${feed.room.id}`;
  const seen = recall(key, /** @type {string[] | null} */ (null));
  if (!seen || feed.over || stage.mode !== "live") return null;
  // A tip stays while others move, and is done with once its reader has acted.
  if (showing && stage.seq > showing.seq && feed.room.you.includes(frame.settled?.seat ?? -1)) showing = null;
  const next = !showing && !frame.telling && table.tips(frame).find((each) => !seen.includes(each));
  if (next) {
    showing = { tip: next, seq: stage.seq };
    remember(key, [...seen, next]);
  }
  const close = (/** @type {boolean} */ forGood) => () => {
    if (forGood) remember(key, null);
    showing = null;
    redraw();
  };
  return (
    showing &&
    h(
      "div.tip",
      { key: showing.tip, role: "note", "aria-label": t.tips.tip },
      h(
        "p.row",
        null,
        button(t.tips.gotIt, close(false), { class: "small" }),
        button(t.tips.noMoreTips, close(true), { class: "small plain" }),
      ),
      h("p", { role: "status" }, showing.tip),
    )
  );
}
