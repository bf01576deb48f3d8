// Every room, to close or to delete.

/** @import { Listing } from "../lib/types.js" */

import { api } from "../lib/api.js";
import { gameOf } from "../lib/boot.js";
import { h } from "../lib/dom.js";
import { text as words } from "../text/owner-en.js";
import { companyOf } from "../ui/room-card.js";
import { button, confirmed, iconButton } from "../ui/widgets.js";
import { timed } from "./amounts.js";
import { Search } from "./search.js";

export class Rooms {
  /** @param {() => void} draw */
  constructor(draw) {
    this.list = new Search("rooms", ({ next }) => next && { cursor: next }, draw);
  }

  sketch() {
    return this.list.sketch(words.findRoom, (/** @type {Listing} */ room) => {
      const link = h("a", { href: `/rooms/${room.id}` }, companyOf(room));
      const facts = [gameOf(room.game).title, words.statuses[room.status], timed(room.created)];
      const underWay = room.status === "waiting" || room.status === "playing";
      return [
        h("div", null, link, h("small", null, facts.join(" · "))),
        underWay && button(words.close, () => this.#close(room), { class: "small" }),
        iconButton("trash", words.delete, () => this.#delete(room)),
      ];
    });
  }

  /** @param {Listing} room */
  async #close({ id }) {
    if (!(await confirmed(words.closeQuestion, words.closeConsequence, words.close))) return;
    await api("POST", `/owner/rooms/${id}/close`);
    await this.list.read();
  }

  /** @param {Listing} room */
  async #delete({ id }) {
    if (!(await confirmed(words.deleteQuestion, words.deleteConsequence, words.delete))) return;
    await api("DELETE", `/owner/rooms/${id}`);
    await this.list.read();
  }
}
