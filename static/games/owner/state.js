// How the tavern is doing, and what has gone wrong lately.

/** @import { Child } from "../lib/dom.js" */
/** @import { Json } from "../lib/types.js" */

import { api } from "../lib/api.js";
import { page } from "../lib/boot.js";
import { h } from "../lib/dom.js";
import { text as words } from "../text/owner-en.js";
import { allNamed } from "../ui/widgets.js";
import { sized, timed } from "./amounts.js";

const READ_EVERY = 15_000;
/** With a smaller share free, the disk or the memory is marked. */
const SCARCE = 0.1;

export class State {
  /** @type {Json} */
  #state = page.state;

  /** @param {() => void} draw */
  constructor(draw) {
    this.draw = draw;
    setInterval(() => document.hidden || this.read(), READ_EVERY);
  }

  async read() {
    this.#state = await api("GET", "/owner").catch(() => this.#state);
    this.draw();
  }

  /** @param {string} lastBackup */
  sketch(lastBackup) {
    const { version, present, here, playing, waiting, disk, memory, push, telegram } = this.#state;
    return h(
      "dl.gauges",
      null,
      fact(words.here(present), [allNamed(here), present > here.length && "…"]),
      fact(words.games, words.underWay(playing, waiting)),
      space(words.disk, disk),
      memory && space(words.memory, memory),
      fact(words.lastBackup, lastBackup),
      notices(words.push, push, words.needsHttps),
      notices("Telegram", telegram, words.needsToken),
      fact(words.version, version),
    );
  }

  troubles() {
    const rows = this.#state.troubles.map((/** @type {Json} */ { words: what, times, time, detail }) => {
      const told = h("span", null, what, h("small", null, words.happened(times, timed(time))));
      return h("details.trouble", { key: what }, h("summary", null, told), h("pre", null, detail));
    });
    return rows.length ? rows : h("p.empty", null, words.noTroubles);
  }
}

/** @param {string} title @param {Child} value @param {boolean} [worrying] */
function fact(title, value, worrying) {
  return h("div", { key: title }, h("dt", null, title), h("dd", { class: worrying && "worrying" }, value));
}

/** @param {string} title @param {Json} space */
function space(title, { free, total }) {
  return fact(title, words.free(sized(free), sized(total)), free < SCARCE * total);
}

/** @param {string} title @param {Json} way @param {string} lacking */
function notices(title, { set_up: setUp, devices, failing, last_sent: sent }, lacking) {
  if (!setUp) return fact(title, lacking);
  if (failing) return fact(title, words.failing(failing, devices), true);
  return fact(
    title,
    sent ? words.lastSent(timed(sent)) : h("a", { href: "/account#notices" }, words.untried),
  );
}
