// A whole number, typed or stepped.

/** @import { Defects } from "./defects.js" */
/** @import { Draft, Path } from "./draft.js" */

import { h } from "../../games/lib/dom.js";
import { iconButton } from "../../games/ui/widgets.js";
import { text as words } from "../text/editions-en.js";

/**
 * @param {Draft} draft @param {Defects} defects @param {Path} path @param {string} label
 * @param {{least: number, most: number}} range
 */
export function stepper(draft, defects, path, label, { least, most }) {
  const read = () => path.reduce((/** @type {any} */ part, key) => part[key], draft.sheet);
  const step = (/** @type {1 | -1} */ way) => () =>
    draft.type(path, Math.min(most, Math.max(least, (read() ?? 0) + way)));
  const oninput = (/** @type {any} */ { target }) => {
    const digits = target.value.replace(/\D/g, "");
    draft.type(path, digits ? Number(digits) : null);
  };
  const typing = { inputmode: "numeric", maxlength: 3, "aria-label": label, value: read() ?? "", oninput };
  const onfocus = (/** @type {any} */ { target }) => target.select();
  return h(
    "span.stepper",
    { "data-repeats": true },
    iconButton("minus", words.less(label), step(-1), { key: "less" }),
    h("input", { ...typing, onfocus, ...defects.marks(path) }),
    iconButton("plus", words.greater(label), step(1), { key: "greater" }),
  );
}
