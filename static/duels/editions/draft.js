// The edition being edited.

/** @import { Json } from "../../games/lib/types.js" */

import { SheetDraft } from "../../games/drafts/draft.js";
import { page } from "../../games/lib/boot.js";
import { language } from "../../games/text/format.js";
import { faces, tables } from "../art/index.js";

/** @typedef {(string | number)[]} Path The way to a field, as the server's defects give it. */

export const { catalogue } = page;
/** The reader's first. */
export const LANGUAGES = language === "ru" ? ["ru", "en"] : ["en", "ru"];
/** @type {string[]} */
export const HEROES = tables.characters.map((/** @type {Json} */ { id }) => id);

export class Draft extends SheetDraft {
  /** @type {{field: string, sheet: Json} | null} */
  #typed = null;

  /** @param {Json} first @param {() => void} changed */
  constructor(first, changed) {
    super("edition", sheetOf, first, changed);
  }

  /** @param {Path} path @param {unknown} value */
  set(path, value) {
    this.change(withValue(this.sheet, path, value));
  }

  /** All that is typed into one field at a stretch is one step of Undo. @param {Path} path @param {unknown} value */
  type(path, value) {
    const field = path.join();
    this.change(
      withValue(this.sheet, path, value),
      this.#typed?.field === field && this.#typed.sheet === this.sheet,
    );
    this.#typed = { field, sheet: this.sheet };
  }

  /** @returns {string} Its id. */
  addCard() {
    const { deck } = this.sheet;
    const card = wholeCard({ id: freeId(deck), copies: 1 });
    this.set(["deck"], [...deck, card]);
    return card.id;
  }
}

/** Undefined for an effect that Korchma lacks. @param {Json} card @returns {Json | undefined} */
export function effectOf(card) {
  return catalogue.effects.find((/** @type {Json} */ { id }) => id === card.effect);
}

/** @param {Json} card @returns {string} */
export function pictureOf(card) {
  return isPicture(card.picture) ? card.picture : (effectOf(card) ?? catalogue.left_out).picture;
}

/** In the reader's language, or else in the other. @param {Json} texts @returns {string} */
export function inEither(texts) {
  return LANGUAGES.map((each) => texts[each].trim()).find(Boolean) ?? "";
}

/** With every field there, and in one order. @param {Json} edition */
export function sheetOf({ name, damage, common_die, hero_dice, deck }) {
  /** @type {Json[]} */
  const cards = [];
  // Ids are not shown, so those of a refused file are mended here.
  for (const card of deck) {
    const sound = /^[a-z0-9][a-z0-9_-]{0,39}$/.test(card.id) && !cards.some(({ id }) => id === card.id);
    cards.push(wholeCard({ ...card, id: sound ? card.id : freeId([...deck, ...cards]) }));
  }
  return {
    name: name.trim(),
    damage,
    common_die: wholeDie(common_die),
    hero_dice: Object.fromEntries(HEROES.map((hero) => [hero, wholeDie(hero_dice[hero])])),
    deck: cards,
  };
}

/** @param {string} picture */
function isPicture(picture) {
  return catalogue.pictures.some((/** @type {Json} */ { id }) => id === picture);
}

/** @param {Json} card */
function wholeCard(card) {
  const both = (/** @type {Json | undefined} */ texts) => ({ en: texts?.en ?? "", ru: texts?.ru ?? "" });
  return {
    id: card.id,
    name: both(card.name),
    copies: card.copies,
    effect: card.effect ?? null,
    amount: effectOf(card)?.amount ? (card.amount ?? null) : null,
    picture: isPicture(card.picture) ? card.picture : "",
    text: both(card.text),
  };
}

/** @param {Json} die */
function wholeDie(die) {
  return Object.fromEntries(Object.keys(faces).map((face) => [face, die[face] ?? 0]));
}

/** @param {Json[]} deck */
function freeId(deck) {
  const taken = new Set(deck.map(({ id }) => id));
  let number = deck.length + 1;
  while (taken.has(`card-${number}`)) number++;
  return `card-${number}`;
}

/** A copy that shares all that is not on the way. @param {any} whole @param {Path} path @param {unknown} value @returns {any} */
function withValue(whole, [key, ...rest], value) {
  const part = rest.length ? withValue(whole[key], rest, value) : value;
  return Object.assign(Array.isArray(whole) ? [...whole] : { ...whole }, { [key]: part });
}
