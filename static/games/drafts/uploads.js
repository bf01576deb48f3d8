// Taking in a file: saving it, or showing why it was refused.

/** @import { Child } from "../lib/dom.js" */
/** @import { Json } from "../lib/types.js" */
/** @import { Workbench } from "./workbench.js" */

import { api, Refusal } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { text as words } from "../text/drafts-en.js";
import { isolated } from "../text/format.js";
import { t } from "../text/index.js";
import { button } from "../ui/widgets.js";
import { problemList } from "./views.js";

/**
 * @typedef {object} Reader
 * @property {string} path Answers a file with its `problems`, and as much of it as can be shown.
 * @property {string} field Of that answer, which holds the latter.
 * @property {string} untitled
 * @property {(sheet: Json, problems: Json[]) => Child} [picture]
 */

const PROBLEMS_TOLD = 20;

export class Uploads {
  /** @type {{file: string, problems: Json[], sheet: Json | null, opened?: boolean} | null} */
  #refused = null;

  /** @param {Workbench} bench @param {Reader} reader @param {() => void} redraw */
  constructor(bench, reader, redraw) {
    this.bench = bench;
    this.reader = reader;
    this.redraw = redraw;
  }

  /** @param {File} file */
  async take(file) {
    const answer = await api("POST", this.reader.path, file).catch((error) => {
      if (!(error instanceof Refusal)) throw error;
      return { problems: [{ message: error.message }] };
    });
    const { problems, [this.reader.field]: sheet } = answer;
    this.#refused = problems.length ? { file: file.name, problems, sheet } : null;
    this.redraw();
    if (!problems.length) await this.bench.takeIn(sheet);
  }

  /** It stays until it is closed, or another file is chosen. */
  refusal() {
    const refused = this.#refused;
    if (!refused) return null;
    const { file, problems, sheet, opened } = refused;
    const told = problems.slice(0, PROBLEMS_TOLD).map(({ message }) => message);
    if (problems.length > told.length) told.push(words.moreProblems(problems.length - told.length));
    const mend = () => {
      const name = sheet?.name || this.reader.untitled;
      refused.opened = true;
      this.bench.draft.open(
        { ...sheet, name },
        { unsaved: true, problems: problems.slice(0, PROBLEMS_TOLD) },
      );
    };
    const close = () => {
      this.#refused = null;
      this.redraw();
    };
    const mounted = (/** @type {HTMLElement} */ element) => element.scrollIntoView();
    return h(
      "section.card.refusal",
      { key: JSON.stringify([file, told]), role: "alert", mounted },
      h("h2", null, words.refused(isolated(file))),
      problemList(told),
      sheet && !opened && this.reader.picture?.(sheet, problems),
      h(
        "p.row",
        null,
        sheet && !opened && button(words.mend, mend, { class: "primary" }),
        button(t.close, close),
      ),
    );
  }
}
