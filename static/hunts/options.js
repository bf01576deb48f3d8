// The hunt's part of the form for a new room.

/** @import { Json } from "../games/types.js" */

import { api } from "../games/api.js";
import { h, icon } from "../games/dom.js";
import { button, choice, field, toggle } from "../games/widgets.js";
import { mapName } from "./art.js";
import { mapPicture } from "./country.js";
import { length, RANDOM, survey } from "./surveys.js";
import { t } from "./text/index.js";

/** @type {WeakMap<Json, {maps: Json[]}>} For each form that is open. */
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
  // The server draws such a map from its id, so nothing is saved.
  const drawAtRandom = async () => {
    const drawn = await api("GET", `/maps/${RANDOM}${Math.floor(Math.random() * 1_000_000)}`);
    shelf.maps = [drawn, ...shelf.maps.filter((map) => !map.id.startsWith(RANDOM))];
    set("map")(drawn.id);
  };
  const setRounds = (/** @type {any} */ { target }) => {
    options.rounds = target.value ? Number(target.value) : null;
  };
  return [
    choice(t.options.map, maps, options.map, set("map"), "map-shelf"),
    h(
      "p.row",
      null,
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
  const shelf = { maps: /** @type {Json[]} */ ([]) };
  shelves.set(options, shelf);
  Promise.all([api("GET", `/maps/${options.map}`), api("GET", "/maps")]).then(([chosen, { maps }]) => {
    shelf.maps.push(chosen, ...maps.filter((/** @type {Json} */ map) => map.id !== chosen.id));
    redraw();
  }, redraw);
  return shelf;
}
