// Where drafts are kept. A tab's own copy outlives a reload, the browser's outlives the tab, and the
// server's outlives the browser's.

/** @import { Work } from "./draft.js" */

import { boot } from "../lib/boot.js";
import { ServerCopies } from "./server-copies.js";

/** The steps on either side of the present one that outlive the tab. */
const STEPS_KEPT = 10;

export class DraftStorage {
  /** @type {Map<string, Work>} What the browser would not store: it is off, or full. */
  #unstored = new Map();
  /** @type {Work[] | null} */
  #listed = null;
  #prefix;
  /** @type {ServerCopies} */
  #server;

  /** @param {string} kind @param {(work: Work) => unknown} read Throws if it is no draft of that kind. @param {() => void} changedElsewhere */
  constructor(kind, read, changedElsewhere) {
    this.#prefix = `korchma:${kind}-draft:`;
    this.#server = new ServerCopies(kind, (work) => quietly(() => read(work)), changedElsewhere);
    for (const work of this.#inBrowser()) {
      if (this.#server.wasDropped(work)) quietly(() => localStorage.removeItem(this.#prefix + work.key));
      else this.#server.keep(work);
    }
    addEventListener("storage", ({ key }) => {
      if (key !== null && !key.startsWith(this.#prefix)) return;
      this.#listed = null;
      changedElsewhere();
    });
    addEventListener("beforeunload", (event) => this.atRisk && event.preventDefault());
  }

  /** The browser will not store some of the work. */
  get failing() {
    return this.#unstored.size > 0;
  }

  /** Nor does the server have it. */
  get atRisk() {
    return this.failing && (!boot.me || this.trouble !== null);
  }

  /** Why the server does not keep the work, if it has refused. */
  get trouble() {
    return this.#server.trouble;
  }

  /** Every tab's and device's unsaved work, the latest first. @returns {Work[]} */
  all() {
    if (this.#listed) return this.#listed;
    const own = [
      ...this.#unstored.values(),
      ...this.#inBrowser().filter(({ key }) => !this.#unstored.has(key)),
    ];
    const known = new Set(own.flatMap(({ key, takenFrom }) => [key, takenFrom?.key]));
    const others = this.#server.works.filter(({ key }) => !known.has(key));
    this.#listed = [...own, ...others].sort((a, b) => b.time - a.time);
    return this.#listed;
  }

  /** Whether the browser's copy is this very one. @param {Work} work */
  holds({ key, stamp }) {
    return (this.#unstored.get(key) ?? this.#stored(key))?.stamp === stamp;
  }

  /** Never over what another tab or browser has written: then it takes a new key. @param {Work} work */
  keep(work) {
    if (!this.holds(work)) {
      if (this.#isOnServer(work)) work.takenFrom = { key: work.key, version: work.version };
      [work.key, work.version] = [randomKey(), 0];
    }
    [work.stamp, work.version] = [randomKey(), (work.version ?? 0) + 1];
    const first = Math.max(0, work.at - STEPS_KEPT);
    const copy = {
      ...work,
      history: work.history.slice(first, work.at + STEPS_KEPT + 1),
      at: work.at - first,
    };
    try {
      localStorage.setItem(this.#prefix + work.key, JSON.stringify(copy));
      this.#unstored.delete(work.key);
    } catch {
      this.#unstored.set(work.key, copy);
    }
    this.#server.keep(copy);
    this.#listed = null;
  }

  /** Unless another tab has gone on with it. @param {Work} work */
  drop(work) {
    if (!this.holds(work) && !this.#isOnServer(work)) return;
    this.#server.drop({ key: work.key, version: work.version ?? 0 });
    if (work.takenFrom) this.#server.drop(work.takenFrom);
    this.#unstored.delete(work.key);
    quietly(() => localStorage.removeItem(this.#prefix + work.key));
    this.#listed = null;
  }

  /** @returns {Work | null} */
  get ofThisTab() {
    return quietly(() => JSON.parse(sessionStorage.getItem(this.#prefix) ?? "null"));
  }

  set ofThisTab(work) {
    // Removed first, so that a failure leaves no older copy to be taken for the latest.
    quietly(() => sessionStorage.removeItem(this.#prefix));
    quietly(() => sessionStorage.setItem(this.#prefix, JSON.stringify(work)));
  }

  /** And nowhere in this browser. @param {Work} work */
  #isOnServer({ key, stamp }) {
    return !this.#stored(key) && this.#server.works.some((copy) => copy.key === key && copy.stamp === stamp);
  }

  #inBrowser() {
    return (quietly(() => Object.keys(localStorage)) ?? [])
      .filter((name) => name.startsWith(this.#prefix))
      .flatMap((name) => this.#stored(name.slice(this.#prefix.length)) ?? []);
  }

  /** Release 2's have no version. @param {string} key @returns {Work | null} */
  #stored(key) {
    const work = quietly(() => JSON.parse(localStorage.getItem(this.#prefix + key) ?? "null"));
    return work && { version: 0, ...work };
  }
}

/** For when an account is deleted, or the next player at this browser would inherit its drafts. */
export function forgetDrafts() {
  quietly(() => {
    for (const storage of [localStorage, sessionStorage])
      for (const name of Object.keys(storage)) if (/^korchma:\w+-draft:/.test(name)) storage.removeItem(name);
  });
}

export function randomKey() {
  return crypto.getRandomValues(new Uint32Array(2)).join("-");
}

/** @template T @param {() => T} useStorage */
export function quietly(useStorage) {
  try {
    return useStorage();
  } catch {
    return null;
  }
}
