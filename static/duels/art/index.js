// The duel's pictures and names.

/** @import { Child } from "../../games/lib/dom.js" */
/** @import { Json } from "../../games/lib/types.js" */

import { gameOf, page } from "../../games/lib/boot.js";
import { asset, h, picture } from "../../games/lib/dom.js";
import { die } from "../../games/ui/dice.js";

const game = gameOf("duel");
export const { nouns, faces } = game.words;
export const { tables } = game;
/** The place of a hero's own die, after the three common ones. */
export const OWN_DIE = 3;

/** @param {string} hero */
export function heroPicture(hero) {
  return picture(asset("duels/art/heroes.svg"), hero);
}

/** @param {string} hero */
export function portrait(hero) {
  return h("span.medallion.bust", null, heroPicture(hero));
}

/** @param {string} id */
export function scenery(id) {
  return picture(asset("duels/art/arena.svg"), id, id);
}

/** Every card and the back are in one file, so no request tells which is held. @param {string} id */
export function cardPicture(id) {
  return picture(asset("duels/art/cards.svg"), id);
}

/** @param {string} face @param {Json} [attributes] */
export function faceDie(face, attributes) {
  return die(picture(asset("duels/art/faces.svg"), face), faces[face], { "data-face": face, ...attributes });
}

/**
 * A card as this room's edition has it, in the server's words.
 * @param {string} id
 * @returns {{name: string, text: string, amount: number | null, moment: string, when: string, picture: Child,
 *   printed?: string, left_out?: boolean}} `text` is what it really does, and `printed` its owner's words.
 */
export function cardOf(id) {
  const card = page.words.cards[id];
  return { ...card, picture: cardPicture(card.picture) };
}

/** @param {string} id */
export function cardFace(id) {
  const card = cardOf(id);
  return [
    h("small.when", { class: card.moment }, card.when),
    card.picture,
    h("b", null, card.name),
    h("span.text", null, card.text),
    card.printed && h("span.printed", null, card.printed),
  ];
}
