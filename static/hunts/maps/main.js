// The maps page: the editor, and under it the library.

/** @import { Child } from "../../games/dom.js" */
/** @import { Json } from "../../games/types.js" */

import { api } from "../../games/api.js";
import { gameOf } from "../../games/boot.js";
import { find, h, icon, onceAFrame, render } from "../../games/dom.js";
import { ask, saveOver } from "../../games/drafts/saving.js";
import { draftCards, draftStatus } from "../../games/drafts/views.js";
import { askForRoom } from "../../games/lobby/new-room.js";
import { text as drafts } from "../../games/text/drafts-en.js";
import { isolated } from "../../games/text/format.js";
import { button, confirmed, download, fileButton, toggle } from "../../games/widgets.js";
import { mapName } from "../art.js";
import { client } from "../client.js";
import { length, survey } from "../surveys.js";
import { t } from "../text/index.js";
import { Draft } from "./draft.js";
import { Editor } from "./editor.js";
import { isMine, Library } from "./library.js";
import { compared, thumbnail } from "./thumbnail.js";
import { Uploads } from "./uploads.js";

const words = t.maps;
const redraw = onceAFrame(draw);
const library = new Library(() => {
  draft.follow(library.mine);
  redraw();
});
const draft = new Draft({ name: words.untitled, rows: library.maps[0].rows }, library.mine, redraw);
const editor = new Editor(draft, redraw);
const uploads = new Uploads(draft, library, redraw);
draw();

function draw() {
  const { maps, mine, more } = library;
  const editing = mine.find((map) => map.id === draft.id);
  const saving = h(
    "p.row",
    null,
    editing && button(words.saveChanges, saveChanges, { class: "primary", key: "changes" }),
    button(editing ? words.saveCopy : words.saveNew, saveNew, { class: !editing && "primary", key: "new" }),
    editing && button(words.play, playDraft, { key: "play" }),
    button([icon("download"), words.download], () => saveFile(draft.sheet), { key: "download" }),
    fileButton(words.upload, (file) => uploads.take(file)),
  );
  const unsaved = draftCards(draft, thumbnail, showEditor);
  render(
    find("#maps"),
    uploads.refusal(),
    editor.draw([draftStatus(draft, Boolean(editing)), saving], uploads.unmended),
    unsaved.length > 0 && shelf(drafts.shelf, unsaved, ""),
    shelf(words.mine, mine.map(mapCard), words.noneMine),
    shelf(words.builtIn, maps.filter((map) => !map.owner).map(mapCard), ""),
    shelf(words.published, maps.filter((map) => map.owner && !isMine(map)).map(mapCard), words.nonePublished),
    more &&
      h(
        "p.row",
        null,
        button(words.more, () => library.readMore()),
      ),
  );
}

/** @param {string} title @param {Child[]} cards @param {string} empty */
function shelf(title, cards, empty) {
  const body = cards.length ? h("ul.map-cards", null, cards) : h("p.empty", null, icon("map"), empty);
  return h("section.shelf", { key: title }, h("h2.flourish", null, title), body);
}

/** @param {Json} map */
function mapCard(map) {
  const small = { class: "small" };
  // Publishing names the version that is shown. Taking a map back is safe from any page.
  const publish = (/** @type {boolean} */ published) =>
    library.change(map.id, { published, revision: published ? map.revision : null });
  return h(
    "li.card",
    { key: map.id, "data-map": map.id },
    thumbnail(map),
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
        button(words.copy, () => library.add({ name: words.copyName(mapName(map)), rows: map.rows }), small),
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

async function playDraft() {
  if (draft.unsaved) {
    const answers = { saved: words.playSaved, save: words.saveAndPlay };
    const answer = await ask(words.unsavedQuestion, h("p", null, words.unsavedHint), answers);
    if (!answer || (answer === "save" && !(await saveChanges()))) return;
  }
  library.refresh();
  await play({ id: draft.id });
}

/** @param {Json} map */
function edit(map) {
  draft.open({ ...map, id: isMine(map) ? map.id : null, name: mapName(map) });
  showEditor();
}

function showEditor() {
  find("#editor").scrollIntoView();
}

function saveNew() {
  return draft.save((sheet) => library.add(sheet));
}

function saveChanges() {
  return saveOver(draft, {
    add: (sheet) => library.add(sheet),
    change: (id, changes) => library.change(id, changes),
    read: (id) => api("GET", `/maps/${id}`),
    preview: compared,
    copyName: words.copyName,
  });
}

/** One row to a line, so that the file can be edited by hand. @param {Json} map */
function saveFile({ name, rows }) {
  const lines = rows.map((/** @type {unknown[]} */ row) => `    ${JSON.stringify(row)}`).join(",\n");
  download(`${name || "map"}.json`, `{\n  "name": ${JSON.stringify(name)},\n  "rows": [\n${lines}\n  ]\n}\n`);
}

/** @param {Json} map */
async function remove(map) {
  const question = words.deleteQuestion(isolated(map.name));
  if (await confirmed(question, words.deleteConsequence, words.delete)) await library.remove(map);
}
