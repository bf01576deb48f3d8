// A duel's part in its review: a position again, and its choices in words.

/** @import { Choice, Lesson, Reviewer } from "../../games/review/types.js" */
/** @import { Json } from "../../games/lib/types.js" */

import { asset, h } from "../../games/lib/dom.js";
import { lifeBar } from "../arena/life.js";
import { cardOf, faceDie, faces, nouns, OWN_DIE, portrait } from "../art/index.js";
import { stakeOf } from "../cards/stakes.js";
import { t } from "../text/index.js";
import { text as words } from "../text/review-en.js";
import { labelsOf } from "../turn/buttons.js";
import { why } from "./reasons.js";

/** @param {Json} state */
function moment({ phase, successes, damage, pending }) {
  if (phase !== "answer") return words.moments[phase](successes, damage);
  const { name, text } = cardOf(pending.card);
  return words.answer(name, text);
}

/** @param {Lesson} lesson */
function situation({ state, seat }) {
  return `${words.lives(state.duelists[seat].life, state.duelists[1 - seat].life)} ${moment(state)}`;
}

/** @param {Json[]} duelists @param {number} seat @param {boolean} deciding */
function side(duelists, seat, deciding) {
  const { hero, cards, air_bell: bell, seen } = duelists[seat];
  const known = !deciding && seen?.map((/** @type {string} */ id) => cardOf(id).name).join(", ");
  return h(
    "li",
    { class: [`seat-${seat}`, deciding && "deciding"] },
    portrait(hero),
    h("b", null, nouns[hero].name),
    lifeBar(duelists, seat),
    h(
      "small",
      null,
      deciding ? words.deciding : t.cardsHeld(cards),
      known && `. ${words.seen(known)}`,
      bell && `. ${cardOf(bell).name}`,
    ),
  );
}

/** @param {Lesson} lesson */
function position({ state, seat, choices }) {
  const dice = state.dice.map((/** @type {Json} */ { face, matches }, /** @type {number} */ index) =>
    faceDie(face, { class: [index === OWN_DIE && "own", matches && "matching"] }),
  );
  // A card that is on offer is described with its choice.
  const idle = state.duelists[seat].hand
    .filter((/** @type {string} */ id) => !choices.some(({ action }) => action.card === id))
    .map(cardOf)
    .map((/** @type {Json} */ { picture, name, text }) =>
      h("li", null, h("span.medallion", null, picture), h("small", null, h("b", null, name), ". ", text)),
    );
  const missed = state.phase === "miss" || state.resumes === "miss";
  const ownRoll = state.rolled_by === seat && (missed || state.successes > 0);
  return h(
    "div.duel-position",
    null,
    h(
      "ul.sides",
      null,
      [seat, 1 - seat].map((each) => side(state.duelists, each, each === seat)),
    ),
    (ownRoll || missed) && h("p.rolled", null, dice),
    h("p", null, moment(state)),
    idle.length > 0 && [h("small", null, words.alsoHeld), h("ul.also-held", null, idle)],
  );
}

/** @param {Choice} choice @param {Lesson} lesson */
function describe({ action, odds }, { state }) {
  const stake = stakeOf(state, action, odds);
  if (!action.card) return { name: labelsOf(state)[action.type], stakes: stake };
  const card = cardOf(action.card);
  const name = words.withCard[action.type](card.name);
  if (action.die === undefined) {
    const stakes = [card.text, stake && h("span.stake-of", null, stake)];
    return { name, picture: h("span.medallion", null, card.picture), stakes };
  }
  const { face } = state.dice[action.die];
  return {
    name: words.onDie(
      name,
      action.die + 1,
      [face, action.face ?? []]
        .flat()
        .map((each) => faces[each])
        .join(" → "),
    ),
    picture: faceDie(action.face ?? face, { class: action.die === OWN_DIE && "own", "aria-hidden": "true" }),
    stakes: stake,
  };
}

/** @type {Reviewer} */
export const reviewer = {
  styles: asset("duels/review/review.css"),
  situation,
  position,
  choice: describe,
  why,
  habits: words.habits,
};
