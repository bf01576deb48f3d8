// The editor: its three parts, its list of defects and its ways of saving.

/** @import { Child } from "../../games/lib/dom.js" */
/** @import { Workbench } from "../../games/drafts/workbench.js" */
/** @import { Draft, Path } from "./draft.js" */

import { Check } from "../../games/drafts/checking.js";
import { listenForUndo } from "../../games/drafts/undo-keys.js";
import { draftStatus, undoButtons, verdict } from "../../games/drafts/views.js";
import { h, icon } from "../../games/lib/dom.js";
import { isolated } from "../../games/text/format.js";
import { button, choice, field } from "../../games/ui/widgets.js";
import { nouns } from "../art/index.js";
import { text as words } from "../text/editions-en.js";
import { cardName, Deck } from "./cards.js";
import { damagePart } from "./damage.js";
import { Defects } from "./defects.js";
import { dicePart } from "./dice.js";
import { catalogue } from "./draft.js";
import { Trial } from "./trial.js";

/** @type {Record<string, string | undefined>} The part that shows each of a file's keys. */
const PART_OF = { common_die: "dice", hero_dice: "dice", damage: "damage", deck: "cards" };

export class Editor {
  #part = "dice";
  #check;
  #deck;
  #trial;

  /** @param {Draft} draft @param {Workbench} bench @param {() => void} redraw */
  constructor(draft, bench, redraw) {
    this.draft = draft;
    this.bench = bench;
    this.redraw = redraw;
    this.#check = new Check(bench.checkPath, redraw);
    this.#deck = new Deck(draft, redraw);
    this.#trial = new Trial(draft, redraw);
    listenForUndo((way) => draft.travel(way));
  }

  /** @param {Child} deeds What else can be done with it. */
  draw(deeds) {
    const { draft, bench } = this;
    this.#check.follow(draft.sheet);
    const { answer, answered } = this.#check;
    const defects = new Defects(answer?.problems ?? [], answered, draft.sheet);
    const oninput = (/** @type {any} */ { target }) => draft.amend({ name: target.value });
    const naming = {
      value: draft.sheet.name,
      maxlength: catalogue.limits.edition_name,
      dir: "auto",
      oninput,
    };
    /** @type {Record<string, () => Child>} */
    const parts = {
      dice: () => dicePart(draft, defects, answer?.chances ?? {}),
      damage: () => damagePart(draft, defects),
      cards: () => this.#deck.draw(defects),
    };
    // The server has the last word, so a draft that it has not yet seen is sent.
    const isSound = () => this.#check.answered !== draft.sheet || !defects.all.length || showVerdict();
    const save = () => isSound() && (bench.editing ? bench.saveChanges() : bench.saveNew());
    return h(
      "section.workshop",
      { id: "editor", "aria-label": words.editor },
      h(
        "div.card.bench",
        null,
        field(words.name, h("input", { ...naming, ...defects.marks(["name"]) })),
        defects.beside(["name"]),
        this.#tabs(defects),
        h(
          "div.part",
          { key: this.#part, class: answered !== draft.sheet && "unchecked" },
          parts[this.#part](),
        ),
        h(
          "div.bar",
          null,
          h("span", { "data-repeats": true }, undoButtons(draft)),
          defects.all.length > 0 &&
            button([icon("warning"), defects.all.length], showVerdict, {
              class: "plain bad",
              key: "defects",
              "aria-label": words.defectCount(defects.all.length),
            }),
          button(words.save, save, { class: "primary", key: "save" }),
        ),
      ),
      h(
        "div.card.desk",
        null,
        this.#verdict(defects),
        draftStatus(draft, Boolean(bench.editing)),
        deeds,
        h("h2", null, words.howItPlays),
        this.#trial.draw(isSound),
      ),
    );
  }

  /** @param {Defects} defects */
  #tabs(defects) {
    /** @type {[string, Child][]} */
    const tabs = Object.entries(words.parts).map(([part, label]) => {
      const count = defects.all.filter(({ path }) => PART_OF[path[0]] === part).length;
      return [part, h("span", null, label, count > 0 && [" ", h("span.tag.loud", null, count)])];
    });
    const turnTo = (/** @type {string} */ part) => {
      this.#part = part;
      this.redraw();
      // The tabs stay in sight, and the new part starts from its top.
      requestAnimationFrame(() => {
        const editor = document.querySelector("#editor");
        if (editor && editor.getBoundingClientRect().top < 0) editor.scrollIntoView({ behavior: "instant" });
      });
    };
    return choice(words.part, tabs, this.#part, turnTo);
  }

  /** @param {Defects} defects */
  #verdict(defects) {
    const items = defects.all.map(({ path, reason }) => {
      const place = this.#placeOf(path);
      const told = [icon("warning"), h("span", null, place && h("b", null, `${place}: `), reason)];
      return h("button", { type: "button", onclick: () => this.#goTo(path) }, told);
    });
    return verdict(items, this.#check.answered === this.draft.sheet && words.valid);
  }

  /** @param {Path} path */
  #placeOf([key, at]) {
    if (key === "hero_dice" && at) return nouns[at].name;
    if (key === "deck" && at !== undefined) return isolated(cardName(this.draft.sheet.deck[at]));
    if (key === "damage" && at !== undefined) return words.successes(Number(at) + 1, false);
    /** @type {Record<string, string | undefined>} */
    const places = { ...words.parts, name: words.name, common_die: words.commonDice };
    return places[key] ?? places[PART_OF[key] ?? ""];
  }

  /** @param {Path} path */
  #goTo(path) {
    this.#part = PART_OF[path[0]] ?? this.#part;
    if (path[0] === "deck" && path.length > 1) this.#deck.open = this.draft.sheet.deck[path[1]].id;
    this.redraw();
    const reach = () => {
      const ways = path.map((_, cut) => path.slice(0, path.length - cut).join("."));
      const place = ways.map((way) => document.querySelector(`[data-path="${way}"]`)).find(Boolean);
      const control = place?.querySelector("input, textarea, button") ?? place;
      if (control instanceof HTMLElement) control.focus({ preventScroll: true });
      place?.scrollIntoView({ block: "center" });
    };
    // After the drawing, and after a card's form has brought itself into sight.
    requestAnimationFrame(() => requestAnimationFrame(reach));
  }
}

function showVerdict() {
  const first = document.querySelector("#verdict button");
  if (first instanceof HTMLElement) first.focus({ preventScroll: true });
  first?.scrollIntoView({ block: "center" });
  return false;
}
