// The maps page: the editor, and under it the library.

/** @import { Json } from "../../games/lib/types.js" */

import { isMine, Library } from "../../games/drafts/library.js";
import { Uploads } from "../../games/drafts/uploads.js";
import { draftStatus } from "../../games/drafts/views.js";
import { showEditor, Workbench } from "../../games/drafts/workbench.js";
import { gameOf } from "../../games/lib/boot.js";
import { find, h, icon, onceAFrame, render } from "../../games/lib/dom.js";
import { askForRoom } from "../../games/room/setup/new-room.js";
import { text as drafts } from "../../games/text/drafts-en.js";
import { button, download, fileButton, toggle } from "../../games/ui/widgets.js";
import { mapName } from "../art/index.js";
import { client } from "../client.js";
import { length, survey } from "../setup/surveys.js";
import { t } from "../text/index.js";
import { Draft } from "./draft.js";
import { Editor } from "./editor.js";
import { compared, markedPicture, thumbnail } from "./thumbnail.js";

/** Those of a file's problems whose hexes are on its grid. */
const ON_THE_GRID = ["unknown_terrain", "many_cities", "cut_off"];

const words = t.maps;
const redraw = onceAFrame(draw);
const library = new Library("maps", () => {
  draft.follow(library.mine);
  redraw();
});
const draft = new Draft({ name: words.untitled, rows: library.all[0].rows }, library.mine, redraw);
const bench = new Workbench(draft, library, words, compared, "/drafts/check");
const editor = new Editor(draft, bench.checkPath, redraw);
const uploads = new Uploads(
  bench,
  {
    path: "/drafts/read",
    field: "map",
    untitled: words.untitled,
    picture: (map, problems) => markedPicture(map.rows, hexesWith(ON_THE_GRID, problems)),
  },
  redraw,
);
draw();

function draw() {
  const { editing } = bench;
  const saving = h(
    "p.row",
    null,
    editing && button(drafts.saveChanges, () => bench.saveChanges(), { class: "primary", key: "changes" }),
    button(editing ? words.saveCopy : words.saveNew, () => bench.saveNew(), {
      class: !editing && "primary",
      key: "new",
    }),
    editing && button(words.play, () => play(editing), { key: "play" }),
    button([icon("download"), drafts.download], () => saveFile(draft.sheet), { key: "download" }),
    bench.printButton(editing),
    fileButton(words.upload, (file) => uploads.take(file)),
  );
  render(
    find("#maps"),
    uploads.refusal(),
    editor.draw([draftStatus(draft, Boolean(editing)), saving]),
    bench.shelves(mapCard, thumbnail, "map"),
  );
}

/** @param {string[]} kinds @param {Json[]} problems @returns {string[]} */
function hexesWith(kinds, problems) {
  return problems.flatMap(({ kind, hexes }) => (kinds.includes(kind) ? hexes : []));
}

/** @param {Json} map */
function mapCard(map) {
  const small = { class: "small" };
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
      button(drafts.edit, () => edit(map), small),
      !isMine(map) &&
        button(words.copy, () => library.add({ name: drafts.copyName(mapName(map)), rows: map.rows }), small),
      button(drafts.download, () => saveFile(bench.changesTo(map) ?? map), small),
      bench.printButton(map, small),
      isMine(map) && button(drafts.delete, () => bench.remove(map), small),
    ),
    isMine(map) && toggle(words.publish, map.published, (on) => library.publish(map, on)),
  );
}

/** @param {Json} map */
async function play(map) {
  if (await bench.readyToPlay(map)) await askForRoom(gameOf("hunt"), client, { map: map.id });
}

/** @param {Json} map */
function edit(map) {
  draft.open({ ...map, id: isMine(map) ? map.id : null, name: mapName(map) });
  showEditor();
}

/** One row to a line, so that the file can be edited by hand. @param {Json} map */
function saveFile({ name, rows }) {
  const lines = rows.map((/** @type {unknown[]} */ row) => `    ${JSON.stringify(row)}`).join(",\n");
  download(`${name || "map"}.json`, `{\n  "name": ${JSON.stringify(name)},\n  "rows": [\n${lines}\n  ]\n}\n`);
}
