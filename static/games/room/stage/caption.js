// The box in which a table shows a move's story.

import { h } from "../../lib/dom.js";
import { t } from "../../text/index.js";

const LONG = 125;

/** A long story is set smaller, and scrolls if it must. @param {string[]} sentences */
export function caption(sentences) {
  const words = sentences.join(" ");
  return h(
    "div.words",
    { class: words.length > LONG && "long", tabindex: 0, role: "group", "aria-label": t.story.label },
    h("p", null, words),
  );
}
