// Taking in a map's file: saving it, asking about its namesake, or showing why it was refused.

/** @import { Json } from "../../games/types.js" */
/** @import { Draft } from "./draft.js" */
/** @import { Library } from "./library.js" */

import { api, Refusal } from "../../games/api.js";
import { h, icon } from "../../games/dom.js";
import { ask, versions } from "../../games/drafts/saving.js";
import { text as drafts } from "../../games/text/drafts-en.js";
import { isolated } from "../../games/text/format.js";
import { t as shared } from "../../games/text/index.js";
import { button } from "../../games/widgets.js";
import { terrainAt } from "../country.js";
import { t } from "../text/index.js";
import { isSameSheet } from "./draft.js";
import { compared, markedPicture } from "./thumbnail.js";

const words = t.maps;
const PROBLEMS_TOLD = 20;
/** Those of a file's problems whose hexes are on its grid. */
const ON_THE_GRID = new Set(["unknown_terrain", "many_cities", "cut_off"]);

export class Uploads {
  /** @type {{file: string, problems: Json[], map: Json | null, opened?: object} | null} */
  #refused = null;

  /** @param {Draft} draft @param {Library} library @param {() => void} redraw */
  constructor(draft, library, redraw) {
    this.draft = draft;
    this.library = library;
    this.redraw = redraw;
  }

  /** @param {File} file */
  async take(file) {
    const { map, problems } = await api("POST", "/drafts/read", file).catch((error) => {
      if (!(error instanceof Refusal)) throw error;
      return { map: null, problems: [{ message: error.message }] };
    });
    this.#refused = problems.length ? { file: file.name, problems, map } : null;
    this.redraw();
    const saved = !problems.length && (await this.#save(map));
    if (saved) this.draft.open(saved);
  }

  /** While a refused file is being mended: its hexes of unknown terrain that are still empty. */
  get unmended() {
    if (!this.#refused?.opened || !this.draft.isOpen(this.#refused.opened)) return [];
    return this.#refused.problems
      .flatMap(({ kind, hexes }) => (kind === "unknown_terrain" ? hexes : []))
      .filter((hex) => !terrainAt(this.draft.sheet.rows, hex));
  }

  /** It stays until it is closed, or another file is chosen. */
  refusal() {
    const refused = this.#refused;
    if (!refused) return null;
    const { file, problems, map, opened } = refused;
    const told = problems.slice(0, PROBLEMS_TOLD).map(({ message }) => message);
    if (problems.length > told.length) told.push(words.moreProblems(problems.length - told.length));
    const marked = problems.flatMap(({ kind, hexes }) => (ON_THE_GRID.has(kind) ? hexes : []));
    const mend = () => {
      refused.opened = this.draft.open({ ...map, name: map?.name || words.untitled }, { unsaved: true });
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
      h(
        "ul.problems",
        null,
        told.map((message) => h("li.bad", null, icon("warning"), message)),
      ),
      map && !opened && markedPicture(map.rows, marked),
      h(
        "p.row",
        null,
        map && !opened && button(words.mend, mend, { class: "primary" }),
        button(shared.close, close),
      ),
    );
  }

  /** @param {Json} sheet @returns {Promise<Json | null>} */
  async #save(sheet) {
    const { library } = this;
    await library.refresh();
    const namesakes = library.mine.filter(({ name }) => name === sheet.name);
    const twin = namesakes.find((map) => isSameSheet(map, sheet));
    if (twin || !namesakes.length) return twin ?? library.add(sheet);
    const old = namesakes.find(({ id }) => id === this.draft.id) ?? namesakes[0];
    const answer = await ask(
      words.namesakeQuestion(isolated(old.name)),
      [h("p", null, words.namesakeHint), versions(compared, [words.inFile, sheet], [drafts.saved, old])],
      { replace: drafts.replace, both: drafts.keepBoth },
    );
    if (answer === "replace") return library.change(old.id, { ...sheet, revision: old.revision });
    return answer ? library.add({ ...sheet, name: words.copyName(sheet.name) }) : null;
  }
}
