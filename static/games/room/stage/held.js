// The viewer's own part in a held throw. The dice are cast already: a tap only lets them be seen.

/** @import { Frame } from "../../lib/types.js" */
/** @import { Stage } from "./stage.js" */

import { h } from "../../lib/dom.js";
import { t } from "../../text/index.js";

/** A tap anywhere on the table throws, so this only says so. @param {Frame} frame */
export function throwPrompt({ held }) {
  return held?.own && held.phase === "ready" && h("span.throw-prompt", { "aria-hidden": "true" }, t.throwNow);
}

/** @param {Stage} stage */
export function listenForThrow(stage) {
  addEventListener("keydown", (event) => {
    const busy =
      event.target instanceof Element && event.target.closest("input, textarea, select, button, a");
    if (busy || !["Enter", " "].includes(event.key) || !stage.spotlight.held?.own) return;
    // A key that is held down repeats, and would scroll the dice out of sight.
    event.preventDefault();
    stage.letFly();
  });
}
