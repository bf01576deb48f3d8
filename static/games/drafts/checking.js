// Asking the server about a draft as it changes.

/** @import { Json } from "../lib/types.js" */

import { api } from "../lib/api.js";

const PAUSE = 200;
const RETRY = 3000;

export class Check {
  /** @type {Json | null} The latest, which may be about an earlier sheet. */
  answer = null;
  /** @type {Json | null} The sheet that `answer` is about. */
  answered = null;
  /** @type {Json | null} */
  #asked = null;
  #timer = 0;
  #path;
  #redraw;

  /** @param {string} path @param {() => void} redraw */
  constructor(path, redraw) {
    this.#path = path;
    this.#redraw = redraw;
  }

  /** For every drawing of the page. @param {Json} sheet */
  follow(sheet) {
    if (this.#asked === sheet) return;
    this.#asked = sheet;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(async () => {
      const answer = await api("POST", this.#path, sheet).catch(() => null);
      if (this.#asked !== sheet) return;
      if (answer) [this.answer, this.answered] = [answer, sheet];
      else this.#asked = null;
      setTimeout(this.#redraw, answer ? 0 : RETRY);
    }, PAUSE);
  }
}
