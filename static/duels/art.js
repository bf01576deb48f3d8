// The duel's pictures and names.

/** @import { Json } from "../games/types.js" */

import { gameOf, language } from "../games/boot.js";
import { die } from "../games/dice.js";
import { asset, h, picture } from "../games/dom.js";
import { counted } from "../games/text/format.js";

const game = gameOf("duel");
export const { nouns, faces } = game.words;
export const { tables } = game;

/** @param {string} hero */
export function heroPicture(hero) {
  return picture(asset("duels/art/heroes.svg"), hero);
}

/** @param {string} hero */
export function portrait(hero) {
  return h("span.medallion.bust", null, heroPicture(hero));
}

/** @param {"lists" | "slash"} id */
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

/** A card as this room's edition has it. @param {Json} setup @param {string} id */
export function cardOf(setup, id) {
  const card = setup.edition.deck.find((/** @type {Json} */ each) => each.id === id);
  const { text, half, moment, when } = game.words.effects[card.effect];
  // An edition may bring cards that have no picture of their own.
  const drawn = tables.edition.deck.find((/** @type {Json} */ each) => each.effect === card.effect);
  return {
    name: card.name[language],
    text: ((card.amount === 50 && half) || text)
      .replace("{amount}", card.amount)
      .replace("{life}", counted(card.amount, ...game.words.lives)),
    amount: card.amount,
    moment,
    when,
    picture: cardPicture(drawn?.id ?? "back"),
  };
}

/** A card's face. @param {Json} setup @param {string} id */
export function cardFace(setup, id) {
  const card = cardOf(setup, id);
  return [
    h("small.when", { class: card.moment }, card.when),
    card.picture,
    h("b", null, card.name),
    h("span.text", null, card.text),
  ];
}
