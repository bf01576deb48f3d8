// Cards laid out at their full size, to be read.

import { h } from "../../games/lib/dom.js";
import { openDialog } from "../../games/ui/widgets.js";
import { cardFace } from "../art/index.js";

/** @param {string[]} ids */
export function laidOut(ids) {
  const cards = ids.map((id) => h("li.playing-card", null, cardFace(id)));
  return h("ul.spread", { class: ids.length === 1 && "single" }, cards);
}

/** @param {string} title @param {string[]} ids */
export function spread(title, ids) {
  return openDialog(title, () => laidOut(ids));
}
