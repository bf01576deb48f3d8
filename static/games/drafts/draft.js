// What an editor has open: its history, and which saved thing it is a change to.
// Unsaved work is lost only by being saved or discarded.

/** @import { Json } from "../lib/types.js" */

import { text as words } from "../text/drafts-en.js";
import { toast } from "../ui/widgets.js";
import { DraftStorage, randomKey } from "./storage.js";

/**
 * @typedef {object} Work
 * @property {Json[]} history Of sheets: what is edited, with a `name` and no id.
 * @property {number} at
 * @property {string | null} id Of the saved thing. It is not in the history, so Undo cannot change it.
 * @property {number} revision Of the saved thing, as this work last knew it.
 * @property {Json | null} base The sheet as it was opened or saved. Null if it is nowhere else.
 * @property {string} key
 * @property {string} stamp Changes whenever it is stored.
 * @property {number} version Counts the times that it was stored under this key.
 * @property {{key: string, version: number}} [takenFrom] The server's copy that it goes on from.
 * @property {number} time
 * @property {string} [attempt] Names a first save that has not been answered.
 * @property {Json[]} [problems] Of the refused file that it came from.
 * @property {boolean} [editedHere] In this tab, which must then see that it stays stored.
 */

const LONGEST_HISTORY = 60;

export class SheetDraft {
  /** @type {Work} */
  #work;
  #storage;
  #sheetOf;
  #changed;

  /**
   * @param {string} kind Keeps one editor's drafts from another's.
   * @param {(thing: Json) => Json} sheetOf The part of a saved thing that is edited, in one form.
   * @param {Json} first What a first visit opens.
   * @param {() => void} changed
   */
  constructor(kind, sheetOf, first, changed) {
    this.#sheetOf = sheetOf;
    this.#changed = changed;
    const read = (/** @type {Work} */ work) => [
      sheetOf(sheetIn(work)),
      this.#isUnsaved(work),
      new Date(work.time).toISOString(),
    ];
    this.#storage = new DraftStorage(kind, read, () => {
      this.#secure();
      changed();
    });
    const [latest] = this.#storage.all();
    this.#work = this.#storage.ofThisTab ?? (latest ? { ...latest, editedHere: false } : this.#begin(first));
    this.#secure();
  }

  get sheet() {
    return sheetIn(this.#work);
  }

  get id() {
    return this.#work.id;
  }

  get revision() {
    return this.#work.revision;
  }

  get unsaved() {
    return this.#isUnsaved(this.#work);
  }

  /** The sheet as it was opened or last saved, as far as that is known. */
  get origin() {
    return this.#work.base ?? this.#work.history[0];
  }

  /** Of the refused file that is being mended. */
  get problems() {
    return this.#work.problems ?? [];
  }

  /** The same for as long as the same work is open. @returns {object} */
  get identity() {
    return this.#work;
  }

  /** @returns {Pick<DraftStorage, "failing" | "atRisk" | "trouble">} */
  get keeping() {
    return this.#storage;
  }

  /** Unsaved work that was set aside, or is another tab's. */
  get others() {
    return this.#storage.all().filter(({ stamp }) => stamp !== this.#work.stamp);
  }

  /** @param {Json} changes @param {boolean} [continuing] It is part of the last step. */
  change(changes, continuing = false) {
    const { history, at } = this.#work;
    const next = { ...this.sheet, ...changes };
    const steps = [...history.slice(0, continuing ? at : at + 1), next].slice(-LONGEST_HISTORY);
    this.#update(this.#work, { history: steps, at: steps.length - 1 });
  }

  /** A change that Undo leaves alone, such as of the name. @param {Json} changes */
  amend(changes) {
    this.#update(this.#work, { history: this.#work.history.map((sheet) => ({ ...sheet, ...changes })) });
  }

  /** @param {1 | -1} way */
  canTravel(way) {
    return this.#work.at + way in this.#work.history;
  }

  /** @param {1 | -1} way */
  travel(way) {
    if (this.canTravel(way)) this.#update(this.#work, { at: this.#work.at + way });
  }

  /** @param {Json} thing A saved one has an `id` and a `revision`. @param {{unsaved?: boolean, problems?: Json[]}} [how] */
  open(thing, { unsaved = false, problems } = {}) {
    this.#switchTo(this.#begin(thing));
    this.#update(this.#work, unsaved ? { base: null, problems } : {});
  }

  /** @param {Work} work One of `others`. */
  resume(work) {
    this.#switchTo({ ...work, editedHere: false });
    this.#update(this.#work, {});
  }

  /** @param {Work} work One of `others`. */
  discard(work) {
    this.#storage.drop(work);
    this.#changed();
  }

  /** Takes in work that was kept in another way. @param {Pick<Work, "history" | "at" | "id" | "revision" | "base">} kept @param {boolean} open */
  adopt(kept, open) {
    const work = { ...this.#begin(kept.history[0]), ...kept };
    if (open) this.#work = work;
    this.#update(work, {});
  }

  /**
   * What is drawn or opened while the answer is on its way is left as it is.
   * @param {(sheet: Json) => Promise<Json>} send Gives the saved thing.
   */
  async save(send) {
    const [work, sent] = [this.#work, this.sheet];
    const saved = await send(sent);
    // The server may have tidied it, which is no change to be saved again.
    if (sheetIn(work) === sent && !this.same(sent, saved)) work.history[work.at] = this.#sheetOf(saved);
    this.#update(work, this.#savedAs(saved));
  }

  /**
   * However often its answer is lost, one thing is made. Returns whether changes are still to be saved over it.
   * @param {(sheet: Json, attempt: string) => Promise<Json>} make Gives what that attempt has made, now or before.
   */
  async saveNew(make) {
    const work = this.#work;
    const [earlier, attempt] = [work.attempt, work.attempt ?? randomKey()];
    this.#update(work, { attempt });
    if (!earlier) return this.save((sheet) => make(sheet, attempt)).then(() => false);
    const made = await make(this.sheet, attempt);
    // It may have been changed elsewhere meanwhile, and revision 0 makes Save ask.
    const unknown = made.revision > 1 && !this.same(made, sheetIn(work)) && { base: null, revision: 0 };
    this.#update(work, { ...this.#savedAs(made), ...unknown });
    return work === this.#work && this.unsaved;
  }

  /** Moves on to a later revision if that differs in nothing that is edited here. @param {Json} saved */
  catchUp(saved) {
    const agrees = [this.#work.base, this.sheet].some((sheet) => this.same(sheet, saved));
    if (agrees) this.#update(this.#work, this.#savedAs(saved));
    return agrees;
  }

  /** Shows what was saved elsewhere, unless there is unsaved work here. @param {Json[]} things */
  follow(things) {
    const newer = things.find(({ id, revision }) => id === this.id && revision > this.revision);
    if (newer && !this.catchUp(newer) && !this.unsaved) this.open(newer);
  }

  /** In all that is edited. @param {Json | null} one @param {Json} other */
  same(one, other) {
    return one !== null && JSON.stringify(this.#sheetOf(one)) === JSON.stringify(this.#sheetOf(other));
  }

  /** @param {Json} saved */
  #savedAs(saved) {
    const settled = { attempt: undefined, problems: undefined };
    return { ...settled, id: saved.id ?? null, revision: saved.revision ?? 0, base: this.#sheetOf(saved) };
  }

  /** @param {Json} thing @returns {Work} */
  #begin(thing) {
    return {
      ...this.#savedAs(thing),
      history: [this.#sheetOf(thing)],
      at: 0,
      key: "",
      stamp: "",
      version: 0,
      time: 0,
    };
  }

  /** @param {Work} work */
  #switchTo(work) {
    if (this.unsaved) toast(words.setAside);
    this.#secure();
    this.#work = work;
  }

  /** @param {Work} work */
  #isUnsaved(work) {
    return !this.same(work.base, sheetIn(work));
  }

  /** @param {Work} work @param {Partial<Work>} changes */
  #update(work, changes) {
    Object.assign(work, changes, { time: Date.now(), editedHere: true });
    if (this.#isUnsaved(work)) this.#storage.keep(work);
    else this.#storage.drop(work);
    this.#storage.ofThisTab = this.#work;
    this.#changed();
  }

  /** Another tab may have taken this one's stored copy and gone on with it. */
  #secure() {
    const work = this.#work;
    if (work.editedHere && this.unsaved && !this.#storage.holds(work)) this.#storage.keep(work);
    this.#storage.ofThisTab = work;
  }
}

/** @param {Work} work */
export function sheetIn({ history, at }) {
  return history[at];
}
