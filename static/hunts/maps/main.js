// The maps page: the editor, and under it the library.

/** @import { Json } from "../../games/types.js" */

import { api } from "../../games/api.js";
import { boot, gameOf, page } from "../../games/boot.js";
import { find, h, icon, onceAFrame, render } from "../../games/dom.js";
import { askForRoom } from "../../games/lobby/new-room.js";
import { requirePlayer } from "../../games/nickname.js";
import { isolated } from "../../games/text/format.js";
import { t as shared } from "../../games/text/index.js";
import { button, confirmed, download, fileButton, toast, toggle } from "../../games/widgets.js";
import { mapName } from "../art.js";
import { client } from "../client.js";
import { mapPicture } from "../country.js";
import { length, survey } from "../surveys.js";
import { t } from "../text/index.js";
import { Draft } from "./draft.js";
import { Editor } from "./editor.js";

const words = t.maps;
const redraw = onceAFrame(draw);
/** @type {{maps: Json[], more: boolean}} */
const library = page;
let pagesRead = 1;
const draft = new Draft({ id: null, name: words.untitled, rows: library.maps[0].rows }, redraw);
const editor = new Editor(draft, redraw);
/** @type {WeakMap<Json, import("../../games/dom.js").Sketch>} */
const pictures = new WeakMap();
draw();

/** @param {Json} map */
function isMine(map) {
  return map.owner !== null && map.owner.id === boot.me?.id;
}

function draw() {
  const { maps, more } = library;
  const editing = maps.find((map) => map.id === draft.sheet.id && isMine(map));
  const saving = [
    editing && button(words.saveChanges, () => save(editing), { class: "primary", key: "changes" }),
    button(editing ? words.saveCopy : words.saveNew, () => save(null), {
      class: !editing && "primary",
      key: "new",
    }),
    editing && button(words.play, () => save(editing).then(() => play(editing))),
    button([icon("download"), words.download], () => saveFile(draft.sheet)),
    fileButton(words.upload, upload),
  ];
  render(
    find("#maps"),
    editor.draw(saving),
    shelf(words.mine, maps.filter(isMine), words.noneMine),
    shelf(
      words.builtIn,
      maps.filter((map) => !map.owner),
      "",
    ),
    shelf(
      words.published,
      maps.filter((map) => map.owner && !isMine(map)),
      words.nonePublished,
    ),
    more && h("p.row", null, button(words.more, readMore)),
  );
}

/** @param {string} title @param {Json[]} maps @param {string} empty */
function shelf(title, maps, empty) {
  const body = maps.length
    ? h("ul.map-cards", null, maps.map(mapCard))
    : h("p.empty", null, icon("map"), empty);
  return h("section.shelf", { key: title }, h("h2.flourish", null, title), body);
}

/** @param {Json} map */
function mapCard(map) {
  if (!pictures.has(map)) pictures.set(map, mapPicture(map.rows, { scenery: map.rows.length <= 14 }));
  const small = { class: "small" };
  const publish = async (/** @type {boolean} */ published) =>
    shelve(await api("PATCH", `/maps/${map.id}`, { published }));
  return h(
    "li.card",
    { key: map.id, "data-map": map.id },
    pictures.get(map),
    h("h3", null, h("bdi", null, mapName(map))),
    h(
      "small",
      null,
      map.owner && !isMine(map) && [h("bdi", null, map.owner.name), " · "],
      length(survey(map, 11, redraw)),
    ),
    h(
      "p.row",
      null,
      button(words.play, () => play(map), { class: "small primary" }),
      button(words.edit, () => edit(map), small),
      !isMine(map) &&
        button(
          words.copy,
          () => add({ name: words.copyName(mapName(map).slice(0, 50)), rows: map.rows }),
          small,
        ),
      button(words.download, () => saveFile(map), small),
      h("a.button.small", { href: `/maps/${map.id}/sheet` }, words.print),
      isMine(map) && button(words.delete, () => remove(map), small),
    ),
    isMine(map) && toggle(words.publish, map.published, publish),
  );
}

/** @param {Json} map */
function play(map) {
  return askForRoom(gameOf("hunt"), client, { map: map.id });
}

/** @param {Json} map */
function edit(map) {
  draft.open({ id: isMine(map) ? map.id : null, name: mapName(map), rows: map.rows });
  toast(words.replaced);
  find("#editor").scrollIntoView();
}

/** @param {Json} map */
function shelve(map) {
  const known = library.maps.some((each) => each.id === map.id);
  library.maps = known
    ? library.maps.map((each) => (each.id === map.id ? map : each))
    : [map, ...library.maps];
  redraw();
  toast(shared.saved);
  return map;
}

/** @param {Json | Blob} map */
async function add(map) {
  await requirePlayer();
  return shelve(await api("POST", "/maps", map));
}

/** @param {Json | null} over */
async function save(over) {
  const { name, rows } = draft.sheet;
  const saved = over
    ? shelve(await api("PATCH", `/maps/${over.id}`, { name, rows }))
    : await add({ name, rows });
  draft.savedAs(saved.id);
}

/** @param {File} file */
async function upload(file) {
  try {
    draft.open(/** @type {any} */ (await add(file)));
  } catch (error) {
    editor.refuse(file.name);
    throw error;
  }
}

/** One row to a line, so that the file can be edited by hand. @param {Json} map */
function saveFile({ name, rows }) {
  const lines = rows.map((/** @type {unknown[]} */ row) => `    ${JSON.stringify(row)}`).join(",\n");
  download(`${name || "map"}.json`, `{\n  "name": ${JSON.stringify(name)},\n  "rows": [\n${lines}\n  ]\n}\n`);
}

/** @param {Json} map */
async function remove(map) {
  if (!(await confirmed(words.deleteQuestion(isolated(map.name)), words.deleteConsequence, words.delete)))
    return;
  await api("DELETE", `/maps/${map.id}`);
  library.maps = library.maps.filter((each) => each.id !== map.id);
  redraw();
}

async function readMore() {
  const { maps, more } = await api("GET", `/maps?page=${pagesRead}`);
  const known = new Set(library.maps.map((map) => map.id));
  Object.assign(library, {
    maps: [...library.maps, ...maps.filter((/** @type {Json} */ map) => !known.has(map.id))],
    more,
  });
  pagesRead++;
  redraw();
}
