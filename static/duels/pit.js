// The middle of the arena: the four dice, what is at stake, the deck and the discard.

/** @import { Frame, Json } from "../games/types.js" */

import { h } from "../games/dom.js";
import { attempt, openDialog } from "../games/widgets.js";
import { cardFace, cardOf, cardPicture, faceDie, nouns, portrait } from "./art.js";
import { t } from "./text/index.js";

/** The most steps of the damage table on show. */
const STEPS = 7;

/** The state's dice and stake, with as much of the move as has been told. @param {Frame} frame */
function pitOf({ position: { state, seq }, telling }) {
  const pit = {
    ...state,
    dice: [0, 1, 2, 3].map((index) => state.dice[index] && { ...state.dice[index] }),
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
  const name = t.pit.dieOf(nouns[roller]);
  const dice = shown.dice.map((/** @type {Json | null} */ die, /** @type {number} */ index) => {
    const classes = [die?.falling && "falling", die?.matches && "matching", index === 3 && "own"];
    const drawn = die
      ? faceDie(die.face, { key: die.falling ?? "lying", class: classes, "data-value": die.value })
      : h("span.die.blank");
    const owner =
      index === 3 && h("span.owner", { role: "img", "aria-label": name, title: name }, portrait(roller));
    return h("div.slot", { key: index }, drawn, owner);
  });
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
    stake(shown),
    ladder(room.setup.edition.damage, shown.successes),
    frame.caption,
    playedCard(frame),
  );
}

/** The card of the move on show. It stays until the next move, to be read. @param {Frame} frame */
function playedCard({ room, settled, telling }) {
  const played = (telling ?? settled?.events)?.find((event) => event.type === "play");
  if (!played) return null;
  const own = room.you.length === 1 && room.you[0] === played.seat;
  return h(
    "div.playing-card.shown",
    { key: played.card, class: [`seat-${played.seat}`, own && "own"] },
    cardFace(played.card),
  );
}

/** @param {Json} shown */
function stake({ successes, damage, strike, duelists, turn }) {
  const figure = (/** @type {number} */ count, /** @type {string[]} */ [before, after]) =>
    h("span.count", null, before, " ", h("b", null, count), " ", after);
  const shield = duelists[1 - turn].air_bell;
  const bell = shield && cardOf(shield);
  return h(
    "p.stake",
    { class: successes > 0 && "held" },
    h("span", null, figure(successes, t.pit.successes(successes))),
    h(
      "span",
      null,
      figure(damage, (strike ? t.pit.incoming : t.pit.wouldDeal)(damage)),
      bell && h("small", null, t.pit.softened(bell.name, bell.amount)),
    ),
  );
}

/** The damage table as a stair, and how far up it the run has come. @param {number[]} table @param {number} successes */
function ladder(table, successes) {
  const reached = Math.min(successes, table.length);
  const from = Math.max(0, Math.min(reached + 2, table.length) - STEPS);
  const steps = table.slice(from, from + STEPS).map((damage, step) => {
    const count = from + step + 1;
    return h(
      "li",
      { class: count < reached && "climbed", "aria-current": count === reached && "step", vars: { step } },
      h("small", null, count, count === table.length && "+"),
      h("b", null, damage),
    );
  });
  const heading = h(
    "li",
    null,
    t.pit.ladder.map((word, row) => h(row ? "b" : "small", null, word)),
  );
  return h("ul.ladder", null, heading, steps);
}

/** @param {Frame} frame */
function discardPile({ position }) {
  /** @type {string[]} */
  const discard = position.state.discard;
  const top = discard.at(-1);
  const browse = () => {
    const cards = [...discard].reverse().map((id) => h("li.playing-card", null, cardFace(id)));
    openDialog(t.pit.discard(discard.length), () => h("ul.spread", null, cards));
  };
  return h(
    "button.pile.discard",
    { type: "button", onclick: attempt(browse), "aria-disabled": String(!top) },
    h("span.back.open", null, top && cardOf(top).picture),
    h("small", null, t.pit.discard(discard.length)),
  );
}
