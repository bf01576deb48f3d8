// The workshop: the editor, and under it the library.

/** @import { Json } from "../../games/lib/types.js" */

import { isMine, Library } from "../../games/drafts/library.js";
import { Uploads } from "../../games/drafts/uploads.js";
import { showEditor, Workbench } from "../../games/drafts/workbench.js";
import { page } from "../../games/lib/boot.js";
import { find, h, icon, onceAFrame, render } from "../../games/lib/dom.js";
import { text as drafts } from "../../games/text/drafts-en.js";
import { button, copyField, fileButton, openDialog, toast, toggle } from "../../games/ui/widgets.js";
import { tables } from "../art/index.js";
import { text as words } from "../text/editions-en.js";
import { play, saveFile } from "./deeds.js";
import { Draft } from "./draft.js";
import { Editor } from "./editor.js";
import { compared, thumbnail } from "./thumbnail.js";

const redraw = onceAFrame(draw);
const library = new Library("editions", () => {
  followSaved();
  redraw();
});
const draft = new Draft({ ...tables.edition, id: null, name: words.untitled }, redraw);
const bench = new Workbench(draft, library, words, compared, "/drafts/edition/check");
const editor = new Editor(draft, bench, redraw);
const reader = { path: "/drafts/edition/read", field: "edition", untitled: words.untitled };
const uploads = new Uploads(bench, reader, redraw);
draw();
followSaved();
openLinked();

function draw() {
  const { editing } = bench;
  const deeds = h(
    "p.row",
    null,
    editing && [
      button(words.play, () => playSaved(editing), { key: "play" }),
      button([icon("link"), words.share], () => share(editing), { key: "share" }),
      button(words.saveCopy, saveCopy, { key: "copy" }),
    ],
    button([icon("download"), drafts.download], () => saveFile(draft.sheet), { key: "download" }),
    bench.printButton(editing),
    fileButton(words.upload, (file) => uploads.take(file)),
  );
  render(
    find("#editions"),
    uploads.refusal(),
    editor.draw(deeds),
    bench.shelves(editionCard, thumbnail, "book"),
  );
}

/** @param {Json} edition As the list gives it. */
function editionCard(edition) {
  const [{ id, name, owner }, small, mine] = [edition, { class: "small" }, isMine(edition)];
  return h(
    "li.card",
    { key: id, "data-edition": id },
    thumbnail(edition),
    h("h3", null, h("a", { href: `/editions/${id}` }, h("bdi", null, name))),
    !mine && h("small", null, owner ? [words.madeBy, " ", h("bdi", null, owner.name)] : words.madeByKorchma),
    h(
      "p.row",
      null,
      button(words.play, () => playSaved(edition), { class: "small primary" }),
      button(mine ? drafts.edit : words.editCopy, () => edit(id), small),
      button(words.share, () => share(edition), small),
      button(
        drafts.download,
        async () => saveFile(bench.changesTo(edition) ?? (await library.read(id))),
        small,
      ),
      bench.printButton(edition, small),
      mine && button(drafts.delete, () => bench.remove(edition), small),
    ),
    mine && toggle(words.publish, edition.published, (on) => library.publish(edition, on)),
  );
}

/** @param {Json} edition */
async function playSaved(edition) {
  if (await bench.readyToPlay(edition)) await play(edition.id);
}

/** @param {string} id */
async function edit(id) {
  const edition = await library.read(id);
  draft.open(isMine(edition) ? edition : { ...edition, id: null, name: drafts.copyName(edition.name) });
  showEditor();
}

function saveCopy() {
  const name =
    draft.sheet.name === bench.editing?.name ? drafts.copyName(draft.sheet.name) : draft.sheet.name;
  draft.amend({ name });
  return bench.saveNew();
}

/** @param {Json} edition */
function share({ id }) {
  const link = `${page.origin ?? location.origin}/editions/${id}`;
  return openDialog(words.share, ({ redraw }) => [
    bench.changesTo({ id }) &&
      h(
        "p.callout",
        null,
        words.linkLacksChanges,
        button(drafts.saveChanges, () => bench.saveChanges().then(redraw)),
      ),
    h("p", null, words.shareHint),
    copyField(words.link, link),
    !page.origin && h("small", null, words.localOnly),
  ]);
}

/** The list has no cards' texts, so one that was saved elsewhere is read whole. */
async function followSaved() {
  const { editing } = bench;
  if (!editing || editing.revision <= draft.revision) return;
  const saved = editing.outline ? await library.read(editing.id).catch(() => null) : editing;
  if (saved) draft.follow([saved]);
}

/** From an edition's own page. A reload must not open it again over the work. */
function openLinked() {
  const id = new URLSearchParams(location.search).get("open");
  if (!id) return;
  history.replaceState(null, "", location.pathname);
  edit(encodeURIComponent(id)).catch((error) => toast(error.message, "alarm"));
}
