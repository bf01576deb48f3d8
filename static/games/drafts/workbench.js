// What every editor's page does round its draft: saving, taking in files, and the shelves.

/** @import { Child } from "../lib/dom.js" */
/** @import { Json } from "../lib/types.js" */
/** @import { SheetDraft } from "./draft.js" */
/** @import { Library } from "./library.js" */
/** @import { Preview } from "./saving.js" */

import { find, h, icon } from "../lib/dom.js";
import { text as drafts } from "../text/drafts-en.js";
import { isolated } from "../text/format.js";
import { button, confirmed, shelf, toast } from "../ui/widgets.js";
import { isMine } from "./library.js";
import { printUnsaved } from "./printing.js";
import { ask, saveNew, saveOver, versions } from "./saving.js";
import { draftCards } from "./views.js";

/**
 * What an editor says in words of its own kind.
 * @typedef {Record<"mine" | "builtIn" | "published" | "noneMine" | "nonePublished" | "more"
 *   | "unsavedHint" | "playSaved" | "saveAndPlay" | "namesakeHint" | "deleteConsequence", string>
 *   & Record<"namesakeQuestion" | "deleteQuestion", (name: string) => string>} Words
 */

export class Workbench {
  /** @param {SheetDraft} draft @param {Library} library @param {Words} words @param {Preview} preview
   * @param {string} checkPath Answers a sheet with its `problems`. */
  constructor(draft, library, words, preview, checkPath) {
    this.checkPath = checkPath;
    this.draft = draft;
    this.library = library;
    this.words = words;
    this.preview = preview;
  }

  /** The viewer's saved thing that the draft is a change to. */
  get editing() {
    return this.library.mine.find(({ id }) => id === this.draft.id);
  }

  saveNew() {
    return saveNew(this.draft, this.library, this.preview);
  }

  saveChanges() {
    return saveOver(this.draft, this.library, this.preview);
  }

  /** The draft, if it has changes to that saved thing: they are what its owner sees. @param {Json} thing */
  changesTo({ id }) {
    return id === this.draft.id && this.draft.unsaved ? this.draft.sheet : null;
  }

  /** @param {Json | undefined} thing A saved one, or else the draft. @param {Json} [attributes] */
  printButton(thing, attributes) {
    const { library, draft } = this;
    if (thing && !this.changesTo(thing))
      return h("a.button", { href: `/${library.kind}/${thing.id}/sheet`, ...attributes }, drafts.print);
    return button(drafts.print, () => printUnsaved(library.kind, this.checkPath, draft.sheet), {
      key: "print",
      ...attributes,
    });
  }

  /** A game is played on what is saved. False if the viewer thought better of it. @param {Json} thing */
  async readyToPlay(thing) {
    if (this.changesTo(thing)) {
      const answers = { saved: this.words.playSaved, save: this.words.saveAndPlay };
      const answer = await ask(drafts.unsavedQuestion, h("p", null, this.words.unsavedHint), answers);
      if (!answer || (answer === "save" && !(await this.saveChanges()))) return false;
    }
    this.library.refresh();
    return true;
  }

  /** Saves and opens what a file held, asking first if the viewer has another of its name. @param {Json} sheet */
  async takeIn(sheet) {
    const saved = await this.#saveUploaded(sheet);
    if (saved) this.draft.open(saved);
    if (saved?.had) toast(drafts.hadAlready(isolated(saved.name)));
  }

  /** @param {Json} thing */
  async remove(thing) {
    const question = this.words.deleteQuestion(isolated(thing.name));
    if (await confirmed(question, this.words.deleteConsequence, drafts.delete))
      await this.library.remove(thing);
  }

  /** @param {(thing: Json) => Child} card @param {(sheet: Json) => Child} thumbnail @param {string} emblem An icon. */
  shelves(card, thumbnail, emblem) {
    const { library, words } = this;
    const works = (/** @type {Child[]} */ cards, empty = "") =>
      cards.length ? h("ul.works", null, cards) : h("p.empty", null, icon(emblem), empty);
    const unsaved = draftCards(this.draft, thumbnail, showEditor);
    const others = library.all.filter((thing) => thing.owner && !isMine(thing));
    const more = button(words.more, () => library.readMore());
    return [
      unsaved.length > 0 && shelf("drafts", drafts.shelf, works(unsaved)),
      shelf("mine", words.mine, works(library.mine.map(card), words.noneMine)),
      shelf("built-in", words.builtIn, works(library.all.filter(({ owner }) => !owner).map(card))),
      shelf("published", words.published, works(others.map(card), words.nonePublished)),
      library.more && h("p.row", null, more),
    ];
  }

  /** @param {Json} sheet @returns {Promise<Json | null>} */
  async #saveUploaded(sheet) {
    const { draft, library, words } = this;
    await library.refresh();
    const listed = library.mine.filter(({ name }) =>
      [sheet.name, drafts.copyName(sheet.name)].includes(name),
    );
    const alike = await Promise.all(listed.map(({ id }) => library.read(id)));
    const twin = alike.find((thing) => draft.same({ ...thing, name: sheet.name }, sheet));
    const namesakes = alike.filter(({ name }) => name === sheet.name);
    if (twin || !namesakes.length) return twin ? { ...twin, had: true } : library.add(sheet);
    const old = namesakes.find(({ id }) => id === draft.id) ?? namesakes[0];
    const answer = await ask(
      words.namesakeQuestion(isolated(old.name)),
      [h("p", null, words.namesakeHint), versions(this.preview, [drafts.inFile, sheet], [drafts.saved, old])],
      { replace: drafts.replace, both: drafts.keepBoth },
    );
    if (answer === "replace") return library.change(old.id, { ...sheet, revision: old.revision });
    return answer ? library.add({ ...sheet, name: drafts.copyName(sheet.name) }) : null;
  }
}

export function showEditor() {
  find("#editor").scrollIntoView();
}
