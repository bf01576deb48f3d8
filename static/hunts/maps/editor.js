// The editor's tools, its list of problems and its ways of saving.

/** @import { Child } from "../../games/lib/dom.js" */
/** @import { Json } from "../../games/lib/types.js" */
/** @import { Brush } from "./canvas.js" */
/** @import { Draft } from "./draft.js" */

import { Check } from "../../games/drafts/checking.js";
import { listenForUndo } from "../../games/drafts/undo-keys.js";
import { problemList, undoButtons, verdict } from "../../games/drafts/views.js";
import { api } from "../../games/lib/api.js";
import { h, icon } from "../../games/lib/dom.js";
import { percent } from "../../games/text/format.js";
import { requirePlayer } from "../../games/ui/nickname.js";
import { attempt, button, choice, field } from "../../games/ui/widgets.js";
import { terrainAt } from "../art/country.js";
import { figure, nouns, tables, tile } from "../art/index.js";
import { length, survey } from "../setup/surveys.js";
import { t } from "../text/index.js";
import { canvas, showWholeMap } from "./canvas.js";
import { MAX_SIDE, sheetOf } from "./draft.js";

const words = t.maps;
const SIDES = Array.from({ length: MAX_SIDE }, (_, index) => h("option", null, index + 1));

export class Editor {
  /** @type {Brush} */
  #brush = { tool: "paint", terrain: "forest", overlay: "none", role: "knight" };
  #recipe = { seed: 1, size: "medium", wildness: 2 };
  #check;
  /** @type {unknown} The rows that the viewer has asked bots to try. */
  #surveyed = null;
  /** @type {unknown} The rows that the generator gave last. */
  #generated = null;

  /** @param {Draft} draft @param {string} checkPath @param {() => void} redraw */
  constructor(draft, checkPath, redraw) {
    this.draft = draft;
    this.redraw = redraw;
    this.#check = new Check(checkPath, redraw);
    listenForUndo((way) => draft.travel(way));
  }

  /** @param {Child} saving */
  draw(saving) {
    const faulty = [...this.#misspelt, ...this.#problems].flatMap((problem) => problem.hexes);
    const ofName = this.#problems.filter(({ kind }) => kind.endsWith("_name"));
    const { draft } = this;
    this.#check.follow(draft.sheet);
    const rename = (/** @type {any} */ { target }) => draft.amend({ name: target.value });
    return h(
      "section.editor",
      { id: "editor", "aria-label": words.editor },
      h("div.card.palette", null, this.#tools()),
      h("div.easel", null, canvas(draft, this.#brush, faulty, this.redraw), this.#verdict()),
      h(
        "div.card.desk",
        null,
        field(words.name, h("input", { value: draft.sheet.name, maxlength: 60, oninput: rename })),
        problemList(ofName.map(({ message }) => message)),
        saving,
        h("h2", null, words.howItPlays),
        this.#howItPlays(),
        h("h2", null, words.generator),
        this.#generator(),
      ),
    );
  }

  /** @param {Json} target @param {string} key */
  #set(target, key) {
    return (/** @type {unknown} */ value) => {
      target[key] = value;
      if (key === "terrain" && target.tool !== "fill") target.tool = "paint";
      this.redraw();
    };
  }

  #tools() {
    const [{ draft }, brush] = [this, this.#brush];
    /** @type {[string, Child][]} */
    const terrains = Object.keys(tables.terrains).map((id) => [
      id,
      [tile(id), h("span", null, nouns[id].name)],
    ]);
    const side = (
      /** @type {string} */ label,
      /** @type {number} */ value,
      /** @type {(side: number) => void} */ resize,
    ) =>
      field(
        label,
        h(
          "select",
          { value, onchange: (/** @type {any} */ { target }) => resize(Number(target.value)) },
          SIDES,
        ),
      );
    const blank = () => draft.open({ name: words.untitled, rows: Array(9).fill(Array(9).fill(null)) });
    return [
      choice(words.tool, Object.entries(words.tools), brush.tool, this.#set(brush, "tool")),
      choice(words.terrain, terrains, brush.terrain, this.#set(brush, "terrain"), "swatches"),
      h("p.row", { "data-repeats": true }, undoButtons(draft), button(words.blank, blank)),
      h(
        "div.pair",
        null,
        side(words.columns, draft.columns, (columns) => draft.resize(columns, draft.sheet.rows.length)),
        side(words.rows, draft.sheet.rows.length, (height) => draft.resize(draft.columns, height)),
      ),
    ];
  }

  /** @returns {Json[]} */
  get #problems() {
    return this.#check.answer?.problems ?? [];
  }

  /** The uploaded file's unknown terrains, with those of their hexes that are still empty. @returns {Json[]} */
  get #misspelt() {
    const { problems, sheet } = this.draft;
    const empty = (/** @type {string} */ hex) => terrainAt(sheet.rows, hex) === null;
    return problems
      .filter(({ kind, hexes }) => kind === "unknown_terrain" && hexes.some(empty))
      .map((problem) => ({ ...problem, hexes: problem.hexes.filter(empty) }));
  }

  get #valid() {
    return this.#check.answered === this.draft.sheet && this.#problems.length === 0;
  }

  #verdict() {
    const problems = [...this.#misspelt, ...this.#problems].map(({ message }) => [icon("warning"), message]);
    return verdict(problems, this.#valid && words.valid);
  }

  #howItPlays() {
    const [brush, { rows }] = [this.#brush, this.draft.sheet];
    /** @type {[string, string, string][]} */
    const overlays = Object.entries(words.overlays).map(([id, label]) => [
      id,
      label,
      id === "harm" ? words.harmHint : "",
    ]);
    /** @type {[string, string][]} */
    const roles = tables.characters.map((/** @type {Json} */ { id }) => [id, nouns[id].name]);
    const begin = async () => {
      await requirePlayer();
      this.#surveyed = rows;
      this.redraw();
    };
    const asked = this.#surveyed === rows;
    const findings = asked ? survey({ rows }, 11, this.redraw) : null;
    const wins = Object.entries(findings?.done ? findings.wins : {}).map(([role, share]) =>
      h("li", null, figure(role), nouns[role].name, h("b", null, percent(share))),
    );
    return [
      choice(words.overlay, overlays, brush.overlay, this.#set(brush, "overlay")),
      brush.overlay === "harm" && choice(words.role, roles, brush.role, this.#set(brush, "role")),
      !asked
        ? button([icon("bot"), words.survey], begin, { "aria-disabled": String(!this.#valid) })
        : [h("p.length", null, length(findings)), h("ul.wins", { "aria-label": words.wins }, wins)],
      h("small", null, words.surveyHint),
    ];
  }

  #generator() {
    const recipe = this.#recipe;
    const generate = async () => {
      const query = new URLSearchParams(/** @type {Json} */ (recipe));
      const name = words.randomName(recipe.seed);
      const { rows } = await api("GET", `/drafts/generate?${query}`);
      // A run of tries is one draft, so that Undo goes back through them.
      const trying = !this.draft.id && this.draft.sheet.rows === this.#generated;
      if (trying) this.draft.change(sheetOf({ name, rows }));
      else this.draft.open({ name, rows }, { unsaved: true });
      this.#generated = this.draft.sheet.rows;
      showWholeMap();
    };
    const another = () => {
      recipe.seed = Math.floor(Math.random() * 1_000_000);
      return generate();
    };
    const input = (/** @type {"seed" | "wildness"} */ key, /** @type {Json} */ attributes) =>
      h("input", {
        ...attributes,
        min: 0,
        value: recipe[key],
        oninput: (/** @type {any} */ { target }) => Object.assign(recipe, { [key]: target.value }),
      });
    return h(
      "form",
      { onsubmit: attempt(generate) },
      choice(words.size, Object.entries(words.sizes), recipe.size, this.#set(recipe, "size")),
      h(
        "div.pair",
        null,
        field(words.seed, input("seed", { name: "seed", type: "number", max: 2 ** 31 - 1, required: true })),
        field(words.wildness, input("wildness", { type: "range", max: 4 })),
      ),
      h(
        "p.row",
        { "data-repeats": true },
        h("button.button", null, words.generate),
        button(words.another, another),
      ),
    );
  }
}
