// The way from a finished turn to the next game that waits for the viewer.

/** @import { Context } from "../context.js" */

import { api } from "../../lib/api.js";
import { page } from "../../lib/boot.js";
import { find, h, icon, render } from "../../lib/dom.js";
import { text } from "../../text/links-en.js";

const ASK_EVERY = 60_000;

export class NextGame {
  /** @type {string[]} */
  #waiting = page.turns;
  #free;

  /** @param {Context} context */
  constructor(context) {
    this.context = context;
    this.#free = this.#isFree();
    document.addEventListener("visibilitychange", () => this.#ask());
    setInterval(() => this.#ask(), ASK_EVERY);
  }

  draw() {
    const wasFree = this.#free;
    this.#free = this.#isFree();
    if (!wasFree) this.#ask();
    const { feed, stage } = this.context;
    const others = this.#waiting.filter((id) => id !== feed.room.id);
    // While the dice still fall, it would tell that the turn is lost.
    const shown = this.#free && others.length > 0 && !stage.behind;
    const attributes = { href: `/rooms/${others[0]}`, "aria-label": text.waitingGames(others.length) };
    const count = others.length > 1 && h("span.count", null, others.length);
    render(
      find("#next-game"),
      shown && h("a.button.primary.small", attributes, text.nextGame, count, icon("next")),
    );
  }

  /** Whether the viewer can leave: no short clock runs here, and no bot is about to answer. */
  #isFree() {
    const { room, over } = this.context.feed;
    if (!room.you.length || room.status === "waiting") return false;
    if (over || room.paused) return true;
    const isOthers = (/** @type {number} */ seat) => !room.you.includes(seat);
    const isPerson = (/** @type {number} */ seat) => !room.seats[seat].bot && !room.seats[seat].stand_in;
    const slow = room.options.clock === "daily" || room.options.clock === "none";
    return slow && room.waiting.every(isOthers) && room.waiting.some(isPerson);
  }

  async #ask() {
    if (!this.#free || document.hidden) return;
    const turns = await api("GET", "/me/turns").catch(() => null);
    if (!turns || String(turns.rooms) === String(this.#waiting)) return;
    this.#waiting = turns.rooms;
    this.context.redraw();
  }
}
