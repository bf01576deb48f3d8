// The tabs beside the table.

/** @import { Child } from "../../lib/dom.js" */

import { h } from "../../lib/dom.js";
import { t } from "../../text/index.js";

/** @typedef {keyof typeof t.room.tabs} Tab */

/** @type {Tab} */
let open = "log";

/** @param {Tab} tab */
export function openTab(tab) {
  open = tab;
}

/** @param {Record<Tab, () => Child>} panels @param {number} unread @param {() => void} redraw */
export function tabs(panels, unread, redraw) {
  const ids = /** @type {Tab[]} */ (Object.keys(panels));
  const select = (/** @type {Tab} */ id) => {
    open = id;
    document.getElementById(`tab-${id}`)?.focus();
    redraw();
  };
  const onkeydown = (/** @type {KeyboardEvent} */ { key }) => {
    const way = { ArrowLeft: ids.length - 1, ArrowRight: 1 }[key];
    if (way) select(ids[(ids.indexOf(open) + way) % ids.length]);
  };
  const buttons = ids.map((id) =>
    h(
      "button",
      {
        key: id,
        id: `tab-${id}`,
        type: "button",
        role: "tab",
        "aria-selected": String(id === open),
        tabindex: id === open ? 0 : -1,
        onclick: () => select(id),
      },
      t.room.tabs[id],
      id === "chat" && open !== id && unread > 0 && h("span.tag.loud", null, unread),
    ),
  );
  return [
    h("div.tabs", { role: "tablist", "aria-label": t.room.tabsLabel, onkeydown }, buttons),
    h("div.panel", { key: open, role: "tabpanel", "aria-labelledby": `tab-${open}` }, panels[open]()),
  ];
}
