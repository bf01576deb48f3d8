// The server's copies of a player's drafts, which outlast a browser that erases its storage.
// Each draft is written by one browser. Another that goes on with it gives it a new key.

/** @import { Work } from "./draft.js" */

import { api, Refusal } from "../lib/api.js";
import { boot, page } from "../lib/boot.js";
import { recall, remember } from "../lib/memory.js";
import { identity } from "../ui/nickname.js";

/** @typedef {{key: string, version: number}} Version */

/** In milliseconds: between two sendings, and before another try. */
const [PAUSE, RETRY] = [1000, 5000];
const MOST_DROPPED = 50;

export class ServerCopies {
  /** @type {string | null} Why the latest could not be kept. */
  trouble = null;
  /** @type {(Version & {work: Work | null})[]} As the page found them. */
  #found;
  /** @type {Map<string, Work>} */
  #unsent = new Map();
  #timer = 0;
  #sentAt = Number.NEGATIVE_INFINITY;
  #kind;
  #changed;

  /** @param {string} kind @param {(work: Work) => unknown} isSound @param {() => void} changed */
  constructor(kind, isSound, changed) {
    // The server takes anything that a program sends.
    this.#found = page.drafts.filter((/** @type {any} */ { work }) => !work || isSound(work));
    this.#kind = kind;
    this.#changed = changed;
    identity.addEventListener("change", () => this.#sendAll());
    document.addEventListener("visibilitychange", () => this.#sendAll());
    // The page that dropped one may have closed before the server heard.
    for (const copy of this.#found) if (copy.work && this.#wasDroppedHere(copy)) this.drop(copy);
  }

  /** @returns {Work[]} */
  get works() {
    const standing = this.#found.filter((copy) => !this.#wasDroppedHere(copy));
    return standing.flatMap(({ key, version, work }) => (work ? { ...work, key, version } : []));
  }

  /** It was saved, discarded or taken over in another browser. @param {Version} own */
  wasDropped({ key, version }) {
    return this.#found.some((copy) => copy.key === key && copy.version >= version && !copy.work);
  }

  /** Unless the server has it. @param {Work} work */
  keep(work) {
    if (this.#found.some(({ key, version }) => key === work.key && version >= work.version)) return;
    this.#unsent.set(work.key, work);
    this.#sendIn(this.#sentAt + PAUSE - performance.now());
  }

  /** @param {Version} dropped */
  drop({ key, version }) {
    this.#unsent.delete(key);
    const others = this.#droppedHere.filter((each) => each.key !== key);
    remember(`${this.#kind}-dropped`, [...others, { key, version }].slice(-MOST_DROPPED));
    // That may leave room for one that was refused.
    if (boot.me)
      this.#put(key, version, null).then(
        () => this.#sendAll(),
        () => null,
      );
  }

  /** @returns {Version[]} */
  get #droppedHere() {
    return recall(`${this.#kind}-dropped`, []);
  }

  /** @param {Version} copy */
  #wasDroppedHere({ key, version }) {
    return this.#droppedHere.some((each) => each.key === key && each.version >= version);
  }

  /** @param {number} delay */
  #sendIn(delay) {
    this.#timer ||= setTimeout(() => this.#sendAll(), delay);
  }

  async #sendAll() {
    clearTimeout(this.#timer);
    this.#timer = 0;
    if (!boot.me) return;
    this.#sentAt = performance.now();
    const troubles = await Promise.all([...this.#unsent.values()].map((work) => this.#send(work)));
    this.trouble = troubles.find(Boolean) ?? null;
    this.#changed();
  }

  /** Returns why it was refused, if it was. Undo's steps stay in the browser. @param {Work} work */
  async #send(work) {
    const { key, version, history, at, takenFrom, ...rest } = work;
    try {
      await this.#put(key, version, { ...rest, history: [history[at]], at: 0 });
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (["unreachable", "unavailable"].includes(error.code)) this.#sendIn(RETRY);
      return error.message;
    }
    if (this.#unsent.get(key) === work) this.#unsent.delete(key);
    if (takenFrom && !this.#wasDroppedHere(takenFrom)) this.drop(takenFrom);
    return null;
  }

  /** @param {string} key @param {number} version @param {object | null} work */
  #put(key, version, work) {
    return api("PUT", `/drafts/unsaved/${this.#kind}/${key}`, { version, work });
  }
}
