// The saved things of one kind, as the server last showed them.

/** @import { Json } from "../lib/types.js" */

import { api, Refusal } from "../lib/api.js";
import { boot, page } from "../lib/boot.js";
import { t } from "../text/index.js";
import { requirePlayer } from "../ui/nickname.js";
import { toast } from "../ui/widgets.js";

/** @param {Json} thing */
export function isMine(thing) {
  return thing.owner !== null && thing.owner.id === boot.me?.id;
}

export class Library {
  /** @type {Json[]} */
  all;
  /** @type {boolean} */
  more = page.more;
  #pagesRead = 1;
  #changed;

  /** @param {string} kind As the API's path and its list call them. @param {() => void} changed */
  constructor(kind, changed) {
    this.all = page[kind];
    this.kind = kind;
    this.#changed = changed;
    addEventListener("online", () => this.refresh());
    addEventListener("focus", () => this.refresh());
    document.addEventListener("visibilitychange", () => document.hidden || this.refresh());
  }

  get mine() {
    return this.all.filter(isMine);
  }

  /** The viewer's own may have been changed on another page. */
  async refresh() {
    const before = this.all;
    const answer = await api("GET", `/${this.kind}`).catch(() => null);
    // An answer that crossed with a save from this page may be older than that save.
    if (!answer || this.all !== before) return;
    this.#show([...answer[this.kind].filter(isMine), ...before.filter((thing) => !isMine(thing))]);
  }

  async readMore() {
    const answer = await api("GET", `/${this.kind}?page=${this.#pagesRead}`);
    const known = new Set(this.all.map(({ id }) => id));
    this.more = answer.more;
    this.#pagesRead++;
    this.#show([...this.all, ...answer[this.kind].filter((/** @type {Json} */ { id }) => !known.has(id))]);
  }

  /** Whole, as it is saved at this moment. @param {string} id @returns {Promise<Json>} */
  read(id) {
    return api("GET", `/${this.kind}/${id}`);
  }

  /** @param {Json} sheet @param {string} [attempt] One makes one thing, however often it is sent. */
  async add(sheet, attempt) {
    await requirePlayer();
    return this.#shelve(await this.#send("POST", attempt ? `?draft=${attempt}` : "", sheet));
  }

  /** @param {string} id @param {Json} changes */
  async change(id, changes) {
    return this.#shelve(await this.#send("PATCH", `/${id}`, changes));
  }

  /** It names the version that is shown. Taking one back is safe from any page. @param {Json} thing @param {boolean} published */
  publish({ id, revision }, published) {
    return this.change(id, { published, revision: published ? revision : null });
  }

  /** @param {Json} thing */
  async remove({ id, revision }) {
    await this.#send("DELETE", `/${id}?revision=${revision}`);
    this.#show(this.all.filter((thing) => thing.id !== id));
  }

  /** After a refusal, or an answer that was lost, the page shows what is true. @param {string} method @param {string} path @param {Json} [body] */
  async #send(method, path, body) {
    try {
      return await api(method, `/${this.kind}${path}`, body);
    } catch (error) {
      this.#changed();
      // A stale save is followed by a question, and the editor must not move on under it.
      if (error instanceof Refusal && !(error.code === "stale" && body && "name" in body)) this.refresh();
      throw error;
    }
  }

  /** @param {Json} thing */
  #shelve(thing) {
    const known = this.all.some(({ id }) => id === thing.id);
    this.#show(known ? this.all.map((each) => (each.id === thing.id ? thing : each)) : [thing, ...this.all]);
    toast(t.saved);
    return thing;
  }

  /** @param {Json[]} things */
  #show(things) {
    this.all = things;
    this.#changed();
  }
}
