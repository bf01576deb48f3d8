// The damage table.

/** @import { Defects } from "./defects.js" */
/** @import { Draft } from "./draft.js" */

import { h, icon } from "../../games/lib/dom.js";
import { button } from "../../games/ui/widgets.js";
import { tables } from "../art/index.js";
import { text as words } from "../text/editions-en.js";
import { catalogue } from "./draft.js";
import { stepper } from "./numbers.js";

const PRINTED = tables.edition.damage.slice(0, 2);

/** @param {Draft} draft @param {Defects} defects */
export function damagePart(draft, defects) {
  /** @type {{damage: (number | null)[]}} */
  const { damage } = /** @type {any} */ (draft.sheet);
  const { number: most, damage_rows } = catalogue.limits;
  const rows = damage.map((amount, at) => {
    const label = words.successes(at + 1, at === damage.length - 1);
    const value =
      at < PRINTED.length && amount === PRINTED[at]
        ? h("span.fixed", { title: words.printedRow }, icon("lock"), h("b", null, amount))
        : stepper(draft, defects, ["damage", at], label, { least: 1, most });
    return h("li", null, h("span", null, label), value, defects.beside(["damage", at]));
  });
  const next = PRINTED[damage.length] ?? Math.min(most, (damage.at(-1) ?? 0) + 1);
  return [
    h("p", null, words.damageHint),
    h("ul.damage-rows", null, rows),
    defects.ofWhole(["damage"]),
    h(
      "p.row",
      { "data-repeats": "clicks", "data-path": "damage" },
      button([icon("plus"), words.addRow], () => draft.set(["damage"], [...damage, next]), {
        key: "add",
        "aria-disabled": String(damage.length >= damage_rows),
      }),
      button([icon("minus"), words.removeRow], () => draft.set(["damage"], damage.slice(0, -1)), {
        key: "remove",
        "aria-disabled": String(damage.length <= PRINTED.length),
      }),
    ),
  ];
}
