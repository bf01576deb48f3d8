// The ten dice: a tap turns a side to its next face.

/** @import { Child } from "../../games/lib/dom.js" */
/** @import { Json } from "../../games/lib/types.js" */
/** @import { Defects } from "./defects.js" */
/** @import { Draft, Path } from "./draft.js" */

import { h } from "../../games/lib/dom.js";
import { percent } from "../../games/text/format.js";
import { faceDie, faces, nouns, portrait } from "../art/index.js";
import { text as words } from "../text/editions-en.js";
import { HEROES } from "./draft.js";

const FACES = Object.keys(faces);
const SIDES = 6;

/** @type {WeakMap<Json, string[]>} A die is only its counts, but a side must stay under the finger. */
const asTapped = new WeakMap();

/** @param {Json} die @returns {string[]} */
export function sidesOf(die) {
  return FACES.flatMap((face) => Array(die[face] ?? 0).fill(face));
}

/** @param {Draft} draft @param {Defects} defects @param {Record<string, number>} chances */
export function dicePart(draft, defects, chances) {
  const { common_die, hero_dice } = draft.sheet;
  const all = Object.values(chances);
  const range = new Set(all.length ? [Math.min(...all), Math.max(...all)].map(percent) : []);
  const row = (
    /** @type {Path} */ path,
    /** @type {Json} */ die,
    /** @type {string} */ name,
    /** @type {Child} */ emblem,
    /** @type {string} */ chance,
  ) =>
    h(
      "li",
      { key: path.join() },
      h("h3", null, emblem, name),
      h("output", { "aria-live": "off" }, chance && [h("b", null, chance), h("small", null, words.toScore)]),
      h(
        "div.sides",
        { role: "group", "aria-label": name, "data-repeats": "clicks", "data-path": path.join(".") },
        sideButtons(die, (turned) => draft.set(path, turned)),
      ),
      defects.beside(path),
    );
  const legend = FACES.map((face) => h("span", null, faceDie(face, { "aria-hidden": "true" }), faces[face]));
  return [
    h("p", null, words.diceHint),
    h("p.tags", null, legend),
    defects.ofWhole(["hero_dice"]),
    h(
      "ul.dice-rows",
      null,
      row(["common_die"], common_die, words.commonDice, null, [...range].join("–")),
      HEROES.map((hero) =>
        row(
          ["hero_dice", hero],
          hero_dice[hero],
          nouns[hero].name,
          portrait(hero),
          hero in chances ? percent(chances[hero]) : "",
        ),
      ),
    ),
  ];
}

/** A refused file's die may lack sides, or have some to spare. @param {Json} die @param {(die: Json) => void} set */
function sideButtons(die, set) {
  const sides = asTapped.get(die) ?? sidesOf(die);
  return Array.from({ length: Math.max(SIDES, sides.length) }, (_, at) => {
    const face = sides[at];
    const onclick = () => {
      const next = [...sides];
      if (at >= SIDES) next.splice(at, 1);
      else next[at] = FACES[(FACES.indexOf(face) + 1) % FACES.length];
      const turned = Object.fromEntries(
        FACES.map((each) => [each, next.filter((side) => side === each).length]),
      );
      asTapped.set(turned, next);
      set(turned);
    };
    const label = at >= SIDES ? words.spareSide(faces[face]) : words.side(at + 1, faces[face] ?? words.blank);
    const shown = face ? faceDie(face) : h("span.die", null, "?");
    return h(
      "button.side",
      { type: "button", class: at >= SIDES && "spare", "aria-label": label, onclick },
      shown,
    );
  });
}
