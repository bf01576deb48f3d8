// Where drafts are kept. A tab's own copy outlives a reload, and the browser's outlives the tab.

/** @import { Work } from "./draft.js" */

/** The steps on either side of the present one that outlive the tab. */
const STEPS_KEPT = 10;

export class DraftStorage {
  /** @type {Map<string, Work>} What the browser would not store: it is off, or full. */
  #unstored = new Map();
  /** @type {Work[] | null} */
  #listed = null;
  #prefix;

  /** @param {string} kind @param {() => void} changedElsewhere */
  constructor(kind, changedElsewhere) {
    this.#prefix = `korchma:${kind}-draft:`;
    addEventListener("storage", ({ key }) => {
      if (key !== null && !key.startsWith(this.#prefix)) return;
      this.#listed = null;
      changedElsewhere();
    });
    addEventListener("beforeunload", (event) => this.failing && event.preventDefault());
  }

  get failing() {
    return this.#unstored.size > 0;
  }

  /** Every tab's unsaved work, the latest first. @returns {Work[]} */
  all() {
    this.#listed ??= [
      ...this.#unstored.values(),
      ...(quietly(() => Object.keys(localStorage)) ?? [])
        .filter((name) => name.startsWith(this.#prefix))
        .flatMap((name) => this.#stored(name.slice(this.#prefix.length)) ?? [])
        .filter(({ key }) => !this.#unstored.has(key)),
    ].sort((a, b) => b.time - a.time);
    return this.#listed;
  }

  /** Whether the browser's copy is this very one. @param {Work} work */
  holds({ key, stamp }) {
    return (this.#unstored.get(key) ?? this.#stored(key))?.stamp === stamp;
  }

  /** Never over what another tab has written: then it takes a new key. @param {Work} work */
  keep(work) {
    if (!this.holds(work)) work.key = randomKey();
    work.stamp = randomKey();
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
    this.#listed = null;
  }

  /** Unless another tab has gone on with it. @param {Work} work */
  drop(work) {
    if (!this.holds(work)) return;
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

  /** @param {string} key @returns {Work | null} */
  #stored(key) {
    return quietly(() => JSON.parse(localStorage.getItem(this.#prefix + key) ?? "null"));
  }
}

function randomKey() {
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
