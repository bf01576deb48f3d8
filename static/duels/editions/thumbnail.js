// An edition at a glance, and how it differs from another.

/** @import { Json } from "../../games/lib/types.js" */

import { h } from "../../games/lib/dom.js";
import { cardPicture, faceDie, nouns } from "../art/index.js";
import { text as words } from "../text/editions-en.js";
import { sidesOf } from "./dice.js";
import { effectOf, HEROES, inEither, pictureOf, sheetOf } from "./draft.js";

const PICTURES = 6;
const DIFFERENCES = 5;

/** @param {Json[]} deck */
export function deckCount(deck) {
  const copies = (/** @type {Json[]} */ cards) => cards.reduce((sum, card) => sum + (card.copies ?? 0), 0);
  const leftOut = copies(deck.filter((card) => !effectOf(card)));
  return (
    words.deckCount(copies(deck.filter(effectOf))) + (leftOut ? ` · ${words.leftOutCount(leftOut)}` : "")
  );
}

/** @param {Json} edition Whole, or as a list gives it. */
export function thumbnail(edition) {
  const { common_die, deck } = edition.outline ?? edition;
  const pictures = [...new Set(deck.map(pictureOf))].slice(0, PICTURES);
  return h(
    "div.glance",
    null,
    h(
      "div.fan",
      null,
      pictures.map((id) => h("span", null, cardPicture(id))),
    ),
    h("p.tags", null, smallDice(common_die), deckCount(deck)),
  );
}

/** What it has that the other lacks. @param {Json} edition @param {Json} other */
export function compared(edition, other) {
  const [one, two] = [sheetOf(edition), sheetOf(other)];
  const differ = (/** @type {unknown} */ a, /** @type {unknown} */ b) =>
    JSON.stringify(a) !== JSON.stringify(b);
  const lines = [
    differ(one.common_die, two.common_die) && [words.commonDice, " ", smallDice(one.common_die)],
    ...HEROES.filter((hero) => differ(one.hero_dice[hero], two.hero_dice[hero])).map((hero) => [
      nouns[hero].name,
      " ",
      smallDice(one.hero_dice[hero]),
    ]),
    differ(one.damage, two.damage) && `${words.parts.damage}: ${one.damage.join(", ")}`,
    ...one.deck
      .filter((card) => two.deck.every((each) => differ(card, each)))
      .map((card) => [
        h("bdi", null, inEither(card.name)),
        ` ×${card.copies}`,
        effectOf(card) && h("small", null, ` ${effectOf(card)?.title}`, card.amount && `: ${card.amount}`),
      ]),
  ].filter(Boolean);
  const told = lines.slice(0, DIFFERENCES);
  if (lines.length > told.length) told.push(words.moreDifferences(lines.length - told.length));
  return h(
    "ul.differences",
    null,
    [deckCount(one.deck), ...told].map((line) => h("li", null, line)),
  );
}

/** @param {Json} die */
function smallDice(die) {
  return h(
    "span.small-dice",
    null,
    sidesOf(die).map((face) => faceDie(face)),
  );
}
