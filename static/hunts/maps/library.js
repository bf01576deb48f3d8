// The saved maps, as the server last showed them.

/** @import { Json } from "../../games/types.js" */

import { api, Refusal } from "../../games/api.js";
import { boot, page } from "../../games/boot.js";
import { requirePlayer } from "../../games/nickname.js";
import { t } from "../../games/text/index.js";
import { toast } from "../../games/widgets.js";

/** @param {Json} map */
export function isMine(map) {
  return map.owner !== null && map.owner.id === boot.me?.id;
}

export class Library {
  /** @type {Json[]} */
  maps = page.maps;
  /** @type {boolean} */
  more = page.more;
  #pagesRead = 1;
  #changed;

  /** @param {() => void} changed */
  constructor(changed) {
    this.#changed = changed;
    addEventListener("online", () => this.refresh());
    addEventListener("focus", () => this.refresh());
    document.addEventListener("visibilitychange", () => document.hidden || this.refresh());
  }

  get mine() {
    return this.maps.filter(isMine);
  }

  /** The viewer's own maps may have been changed on another page. */
  async refresh() {
    const before = this.maps;
    const answer = await api("GET", "/maps").catch(() => null);
    // An answer that crossed with a save from this page may be older than that save.
    if (!answer || this.maps !== before) return;
    this.#show([...answer.maps.filter(isMine), ...before.filter((map) => !isMine(map))]);
  }

  async readMore() {
    const { maps, more } = await api("GET", `/maps?page=${this.#pagesRead}`);
    const known = new Set(this.maps.map((map) => map.id));
    this.more = more;
    this.#pagesRead++;
    this.#show([...this.maps, ...maps.filter((/** @type {Json} */ map) => !known.has(map.id))]);
  }

  /** @param {Json} sheet */
  async add(sheet) {
    await requirePlayer();
    return this.#shelve(await this.#send("POST", "/maps", sheet));
  }

  /** @param {string} id @param {Json} changes */
  async change(id, changes) {
    return this.#shelve(await this.#send("PATCH", `/maps/${id}`, changes));
  }

  /** @param {Json} map */
  async remove({ id, revision }) {
    await this.#send("DELETE", `/maps/${id}?revision=${revision}`);
    this.#show(this.maps.filter((map) => map.id !== id));
  }

  /** After a refusal, or an answer that was lost, the page shows what is true. @param {string} method @param {string} path @param {Json} [body] */
  async #send(method, path, body) {
    try {
      return await api(method, path, body);
    } catch (error) {
      this.#changed();
      // A stale save is followed by a question, and the editor must not move on under it.
      if (error instanceof Refusal && !(error.code === "stale" && body?.rows)) this.refresh();
      throw error;
    }
  }

  /** @param {Json} map */
  #shelve(map) {
    const known = this.maps.some(({ id }) => id === map.id);
    this.#show(known ? this.maps.map((each) => (each.id === map.id ? map : each)) : [map, ...this.maps]);
    toast(t.saved);
    return map;
  }

  /** @param {Json[]} maps */
  #show(maps) {
    this.maps = maps;
    this.#changed();
  }
}
