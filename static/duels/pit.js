// The middle of the arena: the four dice, what is at stake, the deck and the discard.

/** @import { Frame, Json } from "../games/types.js" */

import { h } from "../games/dom.js";
import { attempt, openDialog } from "../games/widgets.js";
import { cardFace, cardOf, cardPicture, faceDie, nouns } from "./art.js";
import { t } from "./text/index.js";

/** The state's dice and stake, with as much of the move as has been told. @param {Frame} frame */
function pitOf({ position: { state, seq }, telling }) {
  const pit = {
    ...state,
    dice: [0, 1, 2, 3].map((index) => state.dice[index] && { ...state.dice[index] }),
    played: null,
  };
  // A roll picks all four up. After a card, each lies until it is rolled again.
  if (telling?.[0].type === "die") pit.dice = [null, null, null, null];
  for (const event of telling ?? []) {
    if (event.type === "die") {
      pit.dice = pit.dice.map((/** @type {Json | null} */ die) => die && { ...die, matches: false });
      pit.dice[event.index] = { ...event, falling: seq + 1 };
      pit.rolled_by = event.seat;
    } else if (event.type === "turned") {
      for (const index of event.dice) pit.dice[index].face = event.face;
    } else if (event.type === "score") {
      for (const index of event.dice) pit.dice[index].matches = true;
    } else if (event.type === "play") {
      pit.played = event.card;
    }
    if (event.type === "score" || event.type === "gain")
      Object.assign(pit, { successes: event.successes, damage: event.damage });
  }
  return pit;
}

/** @param {Frame} frame */
export function pit(frame) {
  const { room, position } = frame;
  const shown = pitOf(frame);
  const roller = position.state.duelists[shown.rolled_by ?? position.state.turn].hero;
  const dice = shown.dice.map((/** @type {Json | null} */ die, /** @type {number} */ index) => {
    const classes = [die?.falling && "falling", die?.matches && "matching", index === 3 && "own"];
    const drawn = die
      ? faceDie(die.face, { key: die.falling ?? "lying", class: classes, "data-value": die.value })
      : h("span.die.blank");
    return h("div.slot", { key: index }, drawn, index === 3 && h("small", null, nouns[roller].name));
  });
  const card = shown.played ?? position.state.strike?.card;
  return h(
    "section.pit",
    { "aria-label": t.pit.label },
    h(
      "div.pile.deck",
      null,
      h("span.back", null, cardPicture("back")),
      h("small", null, t.pit.deck(shown.deck)),
    ),
    h("div.four-dice", null, dice),
    discardPile(frame),
    h(
      "p.stake",
      { class: shown.successes > 0 && "held" },
      h("span", null, h("b", null, shown.successes), t.pit.successes(shown.successes)),
      h("span", null, h("b", null, shown.damage), shown.strike ? t.pit.incoming : t.pit.wouldDeal),
    ),
    frame.caption,
    card && h("div.playing-card.shown", { key: card, "aria-hidden": "true" }, cardFace(room.setup, card)),
  );
}

/** @param {Frame} frame */
function discardPile({ room, position }) {
  /** @type {string[]} */
  const discard = position.state.discard;
  const top = discard.at(-1);
  const browse = () => {
    const cards = [...discard].reverse().map((id) => h("li.playing-card", null, cardFace(room.setup, id)));
    openDialog(t.pit.discard(discard.length), () => h("ul.spread", null, cards));
  };
  return h(
    "button.pile.discard",
    { type: "button", onclick: attempt(browse), "aria-disabled": String(!top) },
    h("span.back.open", null, top && cardOf(room.setup, top).picture),
    h("small", null, t.pit.discard(discard.length)),
  );
}
