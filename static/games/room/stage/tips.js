// For a lesson or a first game: one short tip at a time, as each thing first happens.

/** @import { Frame } from "../../lib/types.js" */
/** @import { Context } from "../context.js" */
/** @import { Controls } from "../controls/controls.js" */

import { h } from "../../lib/dom.js";
import { recall, remember } from "../../lib/memory.js";
import { t } from "../../text/index.js";
import { button } from "../../ui/widgets.js";
import { timeToRead } from "./reading-time.js";

/** @type {{tip: string, seq: number} | null} */
let showing = null;

/** @param {Context} context @param {Controls} controls @param {Frame} frame */
export function tip({ feed, table, stage, redraw }, controls, frame) {
  const key = `tips:${feed.room.id}`;
  const seen = recall(key, /** @type {string[] | null} */ (null));
  if (!seen || feed.over || stage.mode !== "live") return null;
  const finish = () => {
    if (showing) seen.push(showing.tip);
    remember(key, seen);
    showing = null;
    controls.tipReadAt = 0;
  };
  // A tip outlasts others' moves and automatic ones: only its reader's own press ends it.
  if (showing && controls.pressed >= showing.seq && stage.seq > controls.pressed) finish();
  const next = !showing && !frame.telling && table.tips(frame).find((each) => !seen.includes(each));
  if (next) {
    showing = { tip: next, seq: stage.seq };
    controls.tipReadAt = performance.now() + stage.pacing.unread + timeToRead(next) / stage.pace;
  }
  const close = (/** @type {boolean} */ forGood) => () => {
    finish();
    if (forGood) remember(key, null);
    controls.mindAutomatic();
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
