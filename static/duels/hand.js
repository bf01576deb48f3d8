// The viewer's cards and buttons.

/** @import { Action, Frame, Json } from "../games/types.js" */

import { streaming } from "../games/boot.js";
import { h, icon } from "../games/dom.js";
import { percent } from "../games/text/format.js";
import { button, iconButton, openDialog, seatMark } from "../games/widgets.js";
import { cardFace, cardOf, cardPicture, faceDie, nouns, tables } from "./art.js";
import { t } from "./text/index.js";

/** On a shared screen, the seat and the turn for which a hand has been uncovered. */
let uncovered = "";

/** @param {Action} action @param {Json | null} odds */
function risk(action, odds) {
  if (!odds) return null;
  if (odds.chance !== undefined) return t.odds.roll(percent(odds.chance), odds.at_stake);
  if (odds.damage !== undefined) {
    const side = [odds.regains && t.odds.regains(odds.regains), odds.returns && t.odds.returns(odds.returns)];
    return [t.odds.damage(odds.damage, odds.lethal), ...side].filter(Boolean).join(", ");
  }
  if (odds.regains) return t.odds.regains(odds.regains);
  // Against an Air Bell a trade may give up no damage, but it still costs its Successes.
  if (odds.at_stake === undefined || (action.type === "trade" && !odds.at_stake)) return null;
  return action.type === "play" ? t.odds.raises(odds.at_stake) : t.odds.givesUp(odds.at_stake);
}

/** What a card's face says of the ways to play it. @param {Action[]} ways @param {(Json | null)[]} odds */
function prospect(ways, odds) {
  if (odds[0]?.chance === undefined) return risk(ways[0], odds[0]);
  const chances = odds.map((each) => each?.chance);
  const best = Math.max(...chances);
  if (best === 0) return t.odds.futile;
  return best > Math.min(...chances) ? t.odds.atBest(percent(best)) : t.odds.roll(percent(best), 0);
}

/** No button is of use then, so the cards take their room. @param {Frame} frame */
export function isDiscarding({ room, position: { state } }) {
  return state.phase === "discard" && room.status === "playing" && room.you.includes(state.turn);
}

/** Each has its own place for the whole duel, whether it is on offer or not. @param {Frame} frame */
export function buttons(frame) {
  const { actions, position, oddsOf, press, room, waitingFor } = frame;
  const { phase, successes } = position.state;
  const labels = {
    roll: successes > 0 && actions.length > 0 ? t.actions.rollAgain : t.actions.roll,
    strike: t.actions.strike,
    trade: t.actions.trade,
    pass: phase === "defence" && actions.length > 0 ? t.actions.takeIt : t.actions.pass,
  };
  const all = Object.entries(labels).map(([type, label]) => {
    const action = actions.find((each) => each.type === type && !each.card);
    const detail = action && risk(action, oddsOf(action));
    return h(
      "button.button",
      // A hidden button would lose the focus, while one that is made anew hands it on.
      { key: `${type} ${isDiscarding(frame)}`, class: type, ...press(action) },
      h("b", null, label),
      detail && h("small", null, detail),
    );
  });
  const seated = room.you.length > 0 && position.to_act !== null && room.status === "playing" && !streaming;
  const whose = room.you.length > 1 && position.to_act !== null && [seatMark(position.to_act), " "];
  const prompt = actions.length
    ? h("h2", null, whose, t.prompts[phase === "ready" && successes ? "pushing" : phase])
    : waitingFor;
  return h("div.duel-buttons", null, h("div.prompt", null, prompt), seated && all);
}

/** @param {Frame} frame */
export function hands(frame) {
  const { room, position, redraw } = frame;
  /** @type {Json[]} */
  const duelists = position.state.duelists;
  const over = room.status !== "playing";
  if (over)
    return duelists.map((duelist, seat) => duelist.hand && hand(frame, seat, t.hand.of(nouns[duelist.hero])));
  if (room.you.length < 2) return room.you.map((seat) => hand(frame, seat, t.hand.yours));
  const seat = position.to_act ?? 0;
  const [moment, { hero, cards }] = [`${seat} ${position.state.turn_number}`, duelists[seat]];
  if (uncovered !== moment) uncovered = "";
  const toggle = () => {
    uncovered = uncovered ? "" : moment;
    redraw();
  };
  const backs = h(
    "ul.covered",
    null,
    Array.from({ length: cards }, () => h("li.back", null, cardPicture("back"))),
  );
  return [
    uncovered ? hand(frame, seat, t.hand.of(nouns[hero])) : backs,
    cards > 0 &&
      (uncovered
        ? iconButton("lock", t.hand.cover, toggle, { id: "uncover", key: "uncover", class: "square" })
        : button([icon("eye"), t.hand.uncover(nouns[hero])], toggle, { id: "uncover", key: "uncover" })),
  ];
}

/** @param {Frame} frame @param {number} seat @param {string} title */
function hand(frame, seat, title) {
  const { room, position } = frame;
  /** @type {string[]} */
  const held = position.state.duelists[seat].hand ?? [];
  const cards = held.map((id, index) =>
    h("li", { key: `${id} ${held.slice(0, index).filter((each) => each === id).length}` }, card(frame, id)),
  );
  return h(
    "div.hand-of",
    { key: seat },
    h("h3", { class: room.status === "playing" && "unseen" }, title),
    cards.length
      ? h(
          "ul.hand",
          {
            class: cards.length > tables.hand_limit && "crowded",
            vars: { half: Math.ceil(cards.length / 2) },
          },
          cards,
        )
      : h("p.empty", null, t.hand.empty),
  );
}

/** @param {Frame} frame @param {string} id */
function card(frame, id) {
  const face = cardFace(frame.room.setup, id);
  if (frame.room.status !== "playing")
    return h("div.playing-card", { "data-card": id, title: cardOf(frame.room.setup, id).text }, face);
  const ways = frame.actions.filter((action) => action.card === id);
  const [action] = ways;
  const attributes = frame.press(action);
  if (action?.die !== undefined) attributes.onclick = () => pickDie(frame, ways);
  const odds = ways.map(frame.oddsOf);
  const detail = action && prospect(ways, odds);
  const futile = odds.every((each) => each?.chance === 0);
  const verb = action && h("span.verb", null, t.hand.verbs[action.type], detail && h("small", null, detail));
  return h(
    "button.playing-card",
    { ...attributes, class: action && (futile ? "futile" : "playable"), "data-card": id },
    face,
    verb,
  );
}

/** @param {Frame} frame @param {Action[]} ways */
function pickDie({ room, position, oddsOf, act }, ways) {
  openDialog(cardOf(room.setup, ways[0].card).name, ({ close }) => {
    const dice = ways.map((action) => {
      const odds = oddsOf(action);
      const choose = () => {
        close();
        act(action);
      };
      const die = faceDie(position.state.dice[action.die].face, { class: action.die === 3 && "own" });
      return button([die, odds && h("small", null, t.odds.roll(percent(odds.chance), 0))], choose, {
        "data-die": action.die,
      });
    });
    return [h("p", null, t.hand.whichDie), h("div.pick-die", null, dice)];
  });
}
