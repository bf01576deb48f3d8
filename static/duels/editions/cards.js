// The deck: a row for each card, which opens into its form.

/** @import { Child } from "../../games/lib/dom.js" */
/** @import { Json } from "../../games/lib/types.js" */
/** @import { Defects } from "./defects.js" */
/** @import { Draft } from "./draft.js" */

import { showEditor } from "../../games/drafts/workbench.js";
import { h, icon } from "../../games/lib/dom.js";
import { isolated } from "../../games/text/format.js";
import { button, choice, confirmed, field } from "../../games/ui/widgets.js";
import { cardPicture } from "../art/index.js";
import { text as words } from "../text/editions-en.js";
import { catalogue, effectOf, inEither, LANGUAGES, pictureOf } from "./draft.js";
import { stepper } from "./numbers.js";
import { deckCount } from "./thumbnail.js";

const { limits } = catalogue;

/** @param {Json} card */
export function cardName(card) {
  return inEither(card.name) || words.namelessCard;
}

export class Deck {
  /** @type {string | null} The card whose form is open. */
  open = null;

  /** @param {Draft} draft @param {() => void} redraw */
  constructor(draft, redraw) {
    this.draft = draft;
    this.redraw = redraw;
  }

  /** @param {Defects} defects */
  draw(defects) {
    const { draft } = this;
    const { deck } = draft.sheet;
    const add = () => {
      this.open = draft.addCard();
    };
    const clear = async () => {
      if (!(await confirmed(words.clearQuestion, words.clearConsequence, words.clear))) return;
      draft.set(["deck"], []);
      requestAnimationFrame(showEditor);
    };
    return [
      h("p", null, words.cardsHint),
      h("p", null, h("b", null, deckCount(deck))),
      defects.ofWhole(["deck"]),
      h(
        "ul.deck",
        null,
        deck.map((/** @type {Json} */ card, /** @type {number} */ at) => this.#row(card, at, defects)),
      ),
      h(
        "p.row",
        { "data-path": "deck" },
        button([icon("plus"), words.addCard], add, { "aria-disabled": String(deck.length >= limits.kinds) }),
        deck.length > 0 && button(words.clear, clear, { class: "plain" }),
      ),
      deck.length >= limits.kinds && h("small", null, words.mostKinds(limits.kinds)),
    ];
  }

  /** @param {Json} card @param {number} at @param {Defects} defects */
  #row(card, at, defects) {
    const [open, effect] = [card.id === this.open, effectOf(card)];
    const { moment, when } = effect ?? catalogue.left_out;
    const onclick = () => {
      this.open = open ? null : card.id;
      this.redraw();
    };
    const heading = h(
      "button.card-heading",
      { type: "button", "aria-expanded": String(open), "data-path": `deck.${at}`, onclick },
      cardPicture(pictureOf(card)),
      h("b", null, h("bdi", null, cardName(card)), ` ×${card.copies ?? "?"}`),
      h("span", null, h("span.when", { class: moment }, when), " ", whatItDoes(card)),
      icon("next"),
    );
    const faulty = defects.within(["deck", at]).length > 0;
    return h(
      "li",
      { key: card.id, class: [!effect && "left-out", faulty && "faulty"], "data-card": card.id },
      heading,
      open
        ? this.#form(card, at, defects)
        : [defects.beside(["deck", at]), this.#leftBehind(card, at, "name")],
    );
  }

  /** @param {Json} card @param {number} at @param {Defects} defects */
  #form(card, at, defects) {
    const [{ draft }, effect] = [this, effectOf(card)];
    const path = (/** @type {string[]} */ ...keys) => ["deck", at, ...keys];
    const texts = (/** @type {"name" | "text"} */ key, /** @type {string} */ tag) => [
      LANGUAGES.map((lang) => {
        const oninput = (/** @type {any} */ { target }) => draft.type(path(key, lang), target.value);
        const typing = { lang, dir: "auto", maxlength: limits[key], value: card[key][lang], oninput };
        const control = h(tag, { ...typing, ...defects.marks(path(key, lang)) });
        return field(/** @type {Json} */ (words.cardFields[key])[lang], control);
      }),
      defects.beside(path(key)),
      this.#leftBehind(card, at, key),
    ];
    const number = (/** @type {string} */ key, /** @type {string} */ label, /** @type {any} */ range) => [
      h("div.amount", { key }, h("b", null, label), stepper(draft, defects, path(key), label, range)),
      defects.beside(path(key)),
    ];
    const remove = (/** @type {any} */ { currentTarget }) => {
      const row = currentTarget.closest("li");
      // The form is tall, and the page would be left showing whatever came after it.
      (row.previousSibling ?? row.nextSibling)?.firstChild.focus();
      draft.set(
        ["deck"],
        draft.sheet.deck.filter((/** @type {Json} */ { id }) => id !== card.id),
      );
    };
    const done = (/** @type {any} */ { currentTarget }) => {
      currentTarget.closest("li").firstChild.focus();
      this.open = null;
      this.redraw();
    };
    const mounted = (/** @type {HTMLElement} */ form) =>
      requestAnimationFrame(() => form.parentElement?.scrollIntoView({ block: "start" }));
    return h(
      "div.card-form",
      { mounted },
      h("div.texts", { "data-path": path("name").join(".") }, texts("name", "input")),
      field(words.effect, this.#effectList(card, at, defects), effect ? "" : words.leftOutHint),
      defects.beside(path("effect")),
      effect?.amount && number("amount", effect.amount.label, effect.amount),
      effect && h("p.really", null, h("small", null, words.really), whatItDoes(card)),
      number("copies", words.copies, { least: 1, most: limits.number }),
      h("div.texts", { "data-path": path("text").join(".") }, texts("text", "textarea")),
      this.#pictures(card, at),
      defects.ofWhole(path()),
      h(
        "p.row",
        null,
        button([icon("check"), words.done], done),
        button([icon("trash"), words.removeCard], remove, { class: "plain" }),
      ),
    );
  }

  /** Words that were changed in one language, and still stand in the other. @param {Json} card @param {number} at @param {"name" | "text"} key */
  #leftBehind(card, at, key) {
    const before = this.draft.origin.deck.find((/** @type {Json} */ { id }) => id === card.id)?.[key];
    const changed = (/** @type {string} */ lang) => card[key][lang].trim() !== before[lang].trim();
    const stale = before && LANGUAGES.find((lang) => card[key][lang] && !changed(lang));
    if (!stale || !LANGUAGES.some((lang) => before[lang] && card[key][lang].trim() && changed(lang)))
      return null;
    return h(
      "p.callout.left-behind",
      { key },
      h(
        "span",
        { role: "status" },
        /** @type {Json} */ (words.leftBehind)[stale](isolated(card[key][stale])),
      ),
      button(words.useForBoth, () => this.draft.set(["deck", at, key, stale], ""), { class: "small" }),
    );
  }

  /** @param {Json} card @param {number} at @param {Defects} defects */
  #effectList(card, at, defects) {
    const option = (/** @type {string} */ value, /** @type {Child} */ label) =>
      h("option", { key: value, value }, label);
    /** @type {Json[]} */
    const effects = catalogue.effects;
    const groups = [...new Set(effects.map(({ when }) => when))].map((label) =>
      h(
        "optgroup",
        { label },
        effects.filter(({ when }) => when === label).map(({ id, title }) => option(id, title)),
      ),
    );
    const onchange = (/** @type {any} */ { target }) => {
      const effect = target.value || null;
      const amount = effectOf({ effect })?.amount?.usual ?? null;
      this.draft.set(["deck", at], { ...this.draft.sheet.deck[at], effect, amount });
    };
    return h(
      "select",
      { value: card.effect ?? "", onchange, ...defects.marks(["deck", at, "effect"]) },
      option("", catalogue.left_out.title),
      card.effect && !effectOf(card) && option(card.effect, card.effect),
      groups,
    );
  }

  /** @param {Json} card @param {number} at */
  #pictures(card, at) {
    /** @type {[string, Child][]} */
    const pictures = catalogue.pictures.map((/** @type {Json} */ { id, name }) => [
      id,
      [cardPicture(id), h("span.unseen", null, name)],
    ]);
    const choose = (/** @type {string} */ id) => this.draft.set(["deck", at, "picture"], id);
    return h(
      "details.pictures",
      null,
      h("summary", null, cardPicture(pictureOf(card)), words.choosePicture),
      choice(words.picture, pictures, pictureOf(card), choose, "gallery"),
    );
  }
}

/** In the server's words. @param {Json} card */
function whatItDoes(card) {
  const effect = effectOf(card);
  if (!effect) return catalogue.left_out.text;
  return effect.texts[effect.amount ? card.amount - effect.amount.least : 0] ?? effect.title;
}
