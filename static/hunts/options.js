// The hunt's part of the form for a new room.

/** @import { Json } from "../games/types.js" */

import { api } from "../games/api.js";
import { h, icon } from "../games/dom.js";
import { button, choice, field, toggle } from "../games/widgets.js";
import { mapName } from "./art.js";
import { mapPicture } from "./country.js";
import { length, survey } from "./surveys.js";
import { t } from "./text/index.js";

/** @type {WeakMap<Json, {maps: Json[], drawn: Json | null}>} For each form that is open. */
const shelves = new WeakMap();

/** @param {Json} options @param {() => void} redraw */
export function optionFields(options, redraw) {
  const shelf = shelves.get(options) ?? stock(options, redraw);
  const set = (/** @type {string} */ key) => (/** @type {unknown} */ value) => {
    options[key] = value;
    redraw();
  };
  const whileOpen = () => document.querySelector("dialog[open]") && redraw();
  /** @type {[string, import("../games/dom.js").Child][]} */
  const maps = shelf.maps.map((map) => {
    const findings = survey(map, options.tracking, whileOpen);
    return [
      map.id,
      [
        mapPicture(map.rows, {}),
        h("b", null, h("bdi", null, mapName(map))),
        h("small", null, length(findings)),
      ],
    ];
  });
  const drawAtRandom = async (/** @type {any} */ { target }) => {
    const seed = Math.floor(Math.random() * 1_000_000);
    const drawn = { name: t.maps.randomName(seed), ...(await api("GET", `/drafts/generate?seed=${seed}`)) };
    // Each new one takes the place of the last, so that trying a few leaves no litter.
    const last = shelf.drawn;
    shelf.drawn = await (last ? api("PATCH", `/maps/${last.id}`, drawn) : api("POST", "/maps", drawn));
    if (!target.isConnected) return discard();
    shelf.maps = [{ ...shelf.drawn }, ...shelf.maps.filter((map) => map.id !== last?.id)];
    set("map")(shelf.drawn?.id);
  };
  const discard = () => {
    if (shelf.drawn) api("DELETE", `/maps/${shelf.drawn.id}`).catch(() => null);
    shelf.maps = shelf.maps.filter((map) => map.id !== shelf.drawn?.id);
    shelf.drawn = null;
  };
  // A random map is kept only if a room is opened on it.
  const tidyAfterForm = (/** @type {HTMLElement} */ element) => {
    element.closest("dialog")?.addEventListener("close", discard);
    element.closest("form")?.addEventListener("submit", () => options.map !== shelf.drawn?.id && discard());
  };
  const setRounds = (/** @type {any} */ { target }) => {
    options.rounds = target.value ? Number(target.value) : null;
  };
  return [
    choice(t.options.map, maps, options.map, set("map"), "map-shelf"),
    h(
      "p.row",
      { mounted: tidyAfterForm },
      button([icon("map"), t.options.randomMap], drawAtRandom),
      h("a.button", { href: "/maps" }, t.options.drawMap),
    ),
    choice(
      t.options.length,
      [
        [11, t.options.full, t.options.fullHint],
        [9, t.options.short, t.options.shortHint],
      ],
      options.tracking,
      set("tracking"),
    ),
    toggle(t.options.dogTakesWound, options.dog_takes_wound, set("dog_takes_wound"), t.options.dogHint),
    field(
      t.options.rounds,
      h("input", {
        type: "number",
        min: 1,
        max: 100_000,
        placeholder: t.options.noLimit,
        oninput: setRounds,
      }),
      t.options.roundsHint,
    ),
  ];
}

/** @param {Json} options @param {() => void} redraw */
function stock(options, redraw) {
  Object.assign(options, { map: "standard", tracking: 11, dog_takes_wound: false, ...options });
  const shelf = { maps: /** @type {Json[]} */ ([]), drawn: null };
  shelves.set(options, shelf);
  Promise.all([api("GET", `/maps/${options.map}`), api("GET", "/maps")]).then(([chosen, { maps }]) => {
    shelf.maps = [chosen, ...maps.filter((/** @type {Json} */ map) => map.id !== chosen.id)];
    redraw();
  }, redraw);
  return shelf;
}
