// What stands on each hex, as images. By `<use>` every tree would be a part of the page, which a
// phone must style and lay out: some 20,000 elements on the largest map.

/** @import { Hex } from "./country.js" */

import { h } from "../../games/lib/dom.js";
import { TERRAINS } from "./index.js";

const VARIED = new Set(["field", "meadow", "brush", "forest", "thicket", "wasteland", "mountains", "swamp"]);

/** @type {Promise<Map<string, string>> | undefined} */
let pictures;

/** @param {Hex[]} hexes */
export function scenery(hexes) {
  const mirrored = (/** @type {Hex} */ hex) => shuffleOf(hex) > 1;
  return [1, -1].map((way) =>
    h(
      "g",
      { transform: `scale(${way} 1)` },
      hexes.filter((hex) => mirrored(hex) === way < 0).map((hex) => image(hex, way)),
    ),
  );
}

/** Which of four looks a hex has. @param {Hex} hex */
function shuffleOf({ column, row, terrain }) {
  return VARIED.has(terrain) ? (column * 7 + row * 11 + ((column * row) % 5)) % 4 : 0;
}

/** @param {Hex} hex @param {number} way */
function image(hex, way) {
  const id = hex.terrain + (shuffleOf(hex) % 2 ? "-2" : "");
  const mounted = async (/** @type {Element} */ element) => {
    pictures ??= cutSprite();
    const address = (await pictures).get(id);
    if (address) element.setAttribute("href", address);
  };
  const place = { x: (way * hex.x - 50).toFixed(1), y: hex.y - 50, width: 100, height: 100 };
  return h("image", { key: `${hex.name} ${id}`, "data-scenery": hex.name, ...place, mounted });
}

/** Each symbol as a file of its own, by its id. */
async function cutSprite() {
  const text = await fetch(TERRAINS)
    .then((response) => response.text())
    .catch(() => "");
  const sprite = new DOMParser().parseFromString(text, "image/svg+xml");
  /** @param {Element} drawing @returns {Element[]} */
  const partsOf = (drawing) => [
    drawing,
    ...[...drawing.querySelectorAll("use")].flatMap((use) =>
      [...sprite.querySelectorAll(use.href.baseVal)].flatMap(partsOf),
    ),
  ];
  const files = [...sprite.querySelectorAll("symbol")].map((symbol) => {
    const parts = [...new Set(partsOf(symbol))].map((part) => part.outerHTML).join("");
    const file = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100"><defs>${parts}</defs><use href="#${symbol.id}"/></svg>`;
    return /** @type {const} */ ([symbol.id, `data:image/svg+xml,${encodeURIComponent(file)}`]);
  });
  // The next map to be drawn tries again.
  if (files.length === 0) pictures = undefined;
  return new Map(files);
}
