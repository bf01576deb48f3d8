// "Let bots try it": asking for as long as the edition plays the same.

/** @import { Json } from "../../games/lib/types.js" */
/** @import { Draft } from "./draft.js" */

import { api } from "../../games/lib/api.js";
import { h, icon } from "../../games/lib/dom.js";
import { sleep } from "../../games/lib/waits.js";
import { isolated, listed, percent } from "../../games/text/format.js";
import { requirePlayer } from "../../games/ui/nickname.js";
import { button } from "../../games/ui/widgets.js";
import { nouns, portrait } from "../art/index.js";
import { text as words } from "../text/editions-en.js";
import { cardName } from "./cards.js";

const PAUSE = 700;

export class Trial {
  /** @type {{tried: string, findings: Json | null, running: boolean} | null} */
  #latest = null;

  /** @param {Draft} draft @param {() => void} redraw */
  constructor(draft, redraw) {
    this.draft = draft;
    this.redraw = redraw;
  }

  /** @param {() => boolean} mayBegin Shows the defects, if there are any. */
  draw(mayBegin) {
    const latest = this.#latest;
    const current = latest?.tried === howItPlays(this.draft.sheet);
    const { findings, running } = latest ?? {};
    const finished = findings && findings.done >= findings.total;
    const begin = () => mayBegin() && this.#run();
    return [
      !(current && (running || finished)) && button([icon("bot"), words.trial], begin, { key: "trial" }),
      current && running && progress(findings),
      findings?.done > 0 && [
        !current && h("small", null, words.outdated),
        h("div.findings", { class: !current && "outdated" }, this.#told(/** @type {Json} */ (findings))),
      ],
      h("small", null, words.trialHint),
    ];
  }

  async #run() {
    await requirePlayer();
    const { sheet } = this.draft;
    /** @type {{tried: string, findings: Json | null, running: boolean}} */
    const trial = { tried: howItPlays(sheet), findings: null, running: true };
    this.#latest = trial;
    try {
      while (this.#latest === trial && trial.tried === howItPlays(this.draft.sheet)) {
        this.redraw();
        const findings = await api("POST", "/drafts/edition/trial", sheet);
        trial.findings = findings;
        if (findings.done >= findings.total) break;
        this.redraw();
        await sleep(PAUSE);
      }
    } finally {
      trial.running = false;
      this.redraw();
    }
  }

  /** @param {Json} findings */
  #told({ done, total, turns, unfinished, wins, unplayed }) {
    const heroes = Object.entries(wins).map(([hero, share]) =>
      h(
        "li",
        { key: hero },
        portrait(hero),
        nouns[hero].name,
        h("span.track", { vars: { share } }),
        h("b", null, percent(share)),
      ),
    );
    const idle = this.draft.sheet.deck
      .filter((/** @type {Json} */ { id }) => unplayed.includes(id))
      .map((/** @type {Json} */ card) => isolated(cardName(card)));
    return [
      turns && h("p", null, h("b", null, words.length(Math.round(turns)))),
      unfinished > 0 && h("p", null, words.unfinished(unfinished, done)),
      h("h3", null, words.wins),
      h("ul.hero-wins", null, heroes),
      done >= total && h("p.unplayed", null, idle.length ? words.unplayed(listed(idle)) : words.allPlayed),
    ];
  }
}

/** @param {Json | null | undefined} findings */
function progress(findings) {
  return h(
    "p",
    null,
    findings?.done ? words.progress(findings.done, findings.total) : words.trying,
    h("progress", { "aria-label": words.trying, max: findings?.total ?? 1, value: findings?.done ?? 0 }),
  );
}

/** All of it but words and pictures. @param {Json} sheet */
function howItPlays(sheet) {
  return JSON.stringify(sheet, (key, value) =>
    ["name", "text", "picture"].includes(key) ? undefined : value,
  );
}
