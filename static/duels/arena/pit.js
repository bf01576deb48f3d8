// The middle of the arena: the four dice, the deck, the discard and the card just played.

/** @import { Frame, Json } from "../../games/lib/types.js" */

import { h, meaning } from "../../games/lib/dom.js";
import { spinningDie } from "../../games/ui/dice.js";
import { attempt } from "../../games/ui/widgets.js";
import { cardFace, cardOf, cardPicture, faceDie, nouns, OWN_DIE, portrait } from "../art/index.js";
import { spread } from "../cards/spread.js";
import { tell } from "../story/telling.js";
import { eventsOnShow } from "../story/told.js";
import { t } from "../text/index.js";
import { banner, ladder, needs } from "./banner.js";

/** @param {Frame} frame @param {Json} told */
export function pit(frame, told) {
  const deck = [h("span.back", null, cardPicture("back")), h("small", null, t.pit.deck(told.deck))];
  return h(
    "section.pit",
    { "aria-label": t.pit.label },
    h("div.pile.deck", null, deck),
    fourDice(frame, told),
    discardPile(told.discard),
    banner(told),
    ladder(frame.room.setup.edition.damage, told.successes),
    story(frame),
    needs(frame),
    playedCard(frame),
  );
}

/** A pass tells nothing of its own, so the miss before it stays up. @param {Frame} frame */
function story({ caption, captionOf, recent: [move, before], room }) {
  const silent = before && move.action.type === "pass" && !move.events.some((event) => tell(event, room));
  return silent ? captionOf(before.events, before.seq) : caption;
}

/** @param {Frame} frame @param {Json} told */
function fourDice({ held, telling }, told) {
  const roller = told.duelists[held?.seat ?? told.rolled_by ?? told.turn].hero;
  const name = t.pit.dieOf(nouns[roller]);
  const slots = told.dice.map((/** @type {Json | null} */ die, /** @type {number} */ index) => {
    const classes = [die?.falling && "falling", die?.turned && "turned", die?.matches && "matching"];
    const own = index === OWN_DIE && "own";
    const lying = die
      ? faceDie(die.face, { key: die.falling ?? "lying", class: [...classes, own], "data-value": die.value })
      : h("span.die.blank");
    return h(
      "div.slot",
      { key: index },
      held?.phase === "held" && held.needs.die === index ? spinningDie() : lying,
      own && h("span.owner", meaning(name), portrait(roller)),
    );
  });
  return h("div.four-dice", { class: telling?.some(({ type }) => type === "miss") && "missed" }, slots);
}

/** It is held up as it is played, and then lies until the next move. @param {Frame} frame */
function playedCard(frame) {
  const played = eventsOnShow(frame).find((event) => event.type === "play");
  if (!played) return null;
  const fresh = frame.telling?.at(-1) === played && !frame.held;
  const read = attempt(() => frame.telling || spread(cardOf(played.card).name, [played.card]));
  return h(
    "button.playing-card.shown",
    {
      key: `${played.card} ${fresh}`,
      type: "button",
      class: [`seat-${played.seat}`, fresh ? "fresh" : "lying"],
      onclick: read,
    },
    cardFace(played.card),
  );
}

/** @param {string[]} discard */
function discardPile(discard) {
  const [top, title] = [discard.at(-1), t.pit.discard(discard.length)];
  const browse = attempt(() => spread(title, [...discard].reverse()));
  return h(
    "button.pile.discard",
    { type: "button", onclick: browse, "aria-disabled": String(!top) },
    h("span.back.open", null, top && cardOf(top).picture),
    h("small", null, title),
  );
}
