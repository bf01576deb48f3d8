// The door, and its invite.

/** @import { Json } from "../lib/types.js" */

import { api } from "../lib/api.js";
import { page } from "../lib/boot.js";
import { h } from "../lib/dom.js";
import { text as words } from "../text/owner-en.js";
import { linkToPass, shareButton } from "../ui/share.js";
import { button, choice, confirmed, copyField, openDialog, toast } from "../ui/widgets.js";

export class Door {
  /** @type {Json} */
  #entrance = page.entrance;

  /** @param {() => void} draw */
  constructor(draw) {
    this.draw = draw;
    // Another owner, or a ban in another tab, may have renewed the invite.
    document.addEventListener("visibilitychange", () => document.hidden || this.read().catch(() => null));
  }

  get isOpen() {
    return this.#entrance.door === "open";
  }

  read() {
    return this.#ask("GET", "door");
  }

  sketch() {
    const { door, fixed, invite } = this.#entrance;
    /** @type {[string, string, string][]} */
    const doors = [
      ["friends", words.friends, words.friendsHint],
      ["open", words.open, words.openHint],
    ];
    const choose = (/** @type {string} */ chosen) => this.#ask("PUT", "door", { door: chosen });
    const offered = doors.filter(([each]) => !fixed || each === door);
    const show = () => openDialog(words.invite, () => linkToPass(words.invite, invite));
    return [
      choice(words.whoComesIn, offered, door, choose),
      fixed && h("small", null, words.fixed),
      h("h3", null, words.invite),
      copyField(words.invite, invite.url),
      h(
        "p.row",
        null,
        shareButton(words.share, () => ({ url: invite.url, text: words.invitation }), { class: "small" }),
        button(words.qr, show, { class: "small" }),
        button(words.renew, () => this.#renew(), { class: "small" }),
      ),
    ];
  }

  async #renew() {
    if (!(await confirmed(words.renewQuestion, words.renewConsequence, words.renew))) return;
    await this.#ask("POST", "invite");
    toast(words.renewed);
  }

  /** @param {string} method @param {string} path @param {Json} [body] */
  async #ask(method, path, body) {
    try {
      this.#entrance = await api(method, `/owner/${path}`, body);
    } finally {
      this.draw();
    }
  }
}
