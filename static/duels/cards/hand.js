// The viewer's cards.

/** @import { Action, Frame, Json } from "../../games/lib/types.js" */

import { h, icon } from "../../games/lib/dom.js";
import { DOUBLE_TAP } from "../../games/ui/taps.js";
import { attempt, button, iconButton } from "../../games/ui/widgets.js";
import { cardFace, cardOf, cardPicture, nouns, tables } from "../art/index.js";
import { isShared } from "../story/players.js";
import { t } from "../text/index.js";
import { dropStalePick, pickDie, readFirst } from "./picking.js";
import { spread } from "./spread.js";
import { prospectOf } from "./stakes.js";

/** On a shared screen, the seat and the turn for which a hand has been uncovered. */
let uncovered = "";
/** Cards rest as they are uncovered, so that a second press of Enter plays none. */
let justUncovered = false;
/** In pixels: how far tightly set letters reach beyond their lines. */
const OVERHANG = 4;

/** It goes by the game as it stands, so a hand is covered the moment the screen passes. @param {Frame} frame */
function holder({ room }) {
  return `${room.to_act} ${room.state.turn_number}`;
}

/** @param {Frame} frame */
export function isCovered(frame) {
  return isShared(frame.room) && (uncovered !== holder(frame) || frame.position.to_act !== frame.room.to_act);
}

/** The table must not change its look before the last blow has been seen. @param {Frame} frame */
function isRunning({ room, live, position }) {
  return (live ? position : room).status === "playing";
}

/** What is on offer, and what was while the answer plays out, so that buttons do not blink. @param {Frame} frame */
export function offered({ actions, live, position }) {
  return live ? position.actions : actions;
}

/** A card's id may be a name that every object has. @param {Json} duelist @param {string} id @returns {string | null} */
export function hindranceOf({ hindrances }, id) {
  return Object.hasOwn(hindrances, id) ? hindrances[id] : null;
}

/** @param {Frame} frame */
export function hands(frame) {
  const { room, position } = frame;
  dropStalePick(frame);
  /** @type {Json[]} */
  const duelists = position.state.duelists;
  if (!isRunning(frame))
    return duelists.map((duelist, seat) => duelist.hand && hand(frame, seat, t.hand.of(nouns[duelist.hero])));
  return isShared(room) ? sharedHand(frame) : room.you.map((seat) => hand(frame, seat, t.hand.yours));
}

/** Each seat's button keeps to its own side, so a late tap never finds the other's. @param {Frame} frame */
function sharedHand(frame) {
  const { position, actions, guard, redraw } = frame;
  if (uncovered !== holder(frame)) uncovered = "";
  const seat = position.to_act ?? 0;
  const { hero, cards } = position.state.duelists[seat];
  const side = { id: "uncover", key: `uncover ${seat}`, class: `side-${seat}` };
  const show = (/** @type {string} */ whose) => {
    [uncovered, justUncovered] = [whose, true];
    setTimeout(() => {
      justUncovered = false;
      redraw();
    }, DOUBLE_TAP);
    redraw();
  };
  if (cards === 0) return h("div.hand-of", null, h("p.empty", null, t.hand.empty));
  if (!isCovered(frame)) {
    const cover = iconButton("lock", t.hand.cover, () => show(""), { ...side, class: `square side-${seat}` });
    return [hand(frame, seat, t.hand.of(nouns[hero])), cover];
  }
  const backs = Array.from({ length: cards }, () => h("li.back", null, cardPicture("back")));
  const open = () => show(holder(frame));
  const uncover = button([icon("eye"), t.hand.uncover(nouns[hero])], open, { ...side, ...guard(open) });
  return [h("ul.covered", null, backs), actions.length > 0 && uncover];
}

/** @param {Frame} frame @param {number} seat @param {string} title */
function hand(frame, seat, title) {
  const duelist = frame.position.state.duelists[seat];
  /** @type {string[]} */
  const held = duelist.hand ?? [];
  const played = frame.telling?.find((event) => event.type === "play" && event.seat === seat);
  const read = attempt(() => spread(title, held));
  const cards = held.map((id, index) => {
    const copy = held.slice(0, index).filter((each) => each === id).length;
    const gone = copy === 0 && id === played?.card;
    return h(
      "li",
      { key: `${id} ${copy}`, class: gone && "gone" },
      card(frame, id, hindranceOf(duelist, id)),
    );
  });
  return h(
    "div.hand-of",
    { key: seat },
    h("h3", { class: isRunning(frame) && "unseen" }, title),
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
    // Two open hands leave each card too little room to be read or pressed.
    !isRunning(frame) &&
      cards.length > 0 &&
      h("button.look-closer", { type: "button", "aria-label": title, onclick: read }),
  );
}

/** Whether some of a card's words found no room. @param {Element} card */
function isCutOff(card) {
  return [card, ...card.querySelectorAll(":scope > :is(b, .text, .printed)")].some(
    ({ clientHeight, scrollHeight, clientWidth, scrollWidth }) =>
      clientHeight === 0 || scrollHeight > clientHeight + OVERHANG || scrollWidth > clientWidth + OVERHANG,
  );
}

/** One that cannot be played, or cannot be read whole, opens at its full size. @param {Frame} frame @param {string} id @param {string | null} hindrance */
function card(frame, id, hindrance) {
  if (!isRunning(frame)) return h("div.playing-card", { "data-card": id }, cardFace(id));
  const ways = offered(frame).filter((each) => each.card === id);
  const [lit] = ways;
  const action = frame.actions.find((each) => each === lit);
  const read = attempt(() => frame.telling || spread(cardOf(id).name, [id]));
  const press =
    (/** @type {Action} */ way) =>
    (/** @type {any} */ { currentTarget }) => {
      const play = () => (way.die === undefined ? frame.act(way) : pickDie(frame, ways));
      return isCutOff(currentTarget) ? readFirst(frame, way, play) : play();
    };
  const attributes = {
    ...(lit ? frame.press(action) : { type: "button", "aria-haspopup": "dialog", onclick: read }),
    ...(action && frame.guard(press(action))),
    ...(justUncovered && { "aria-disabled": "true", onclick: null }),
  };
  const detail = lit && prospectOf(frame.position, ways);
  const foot = hindrance
    ? h("span.verb.reason", null, t.hindrances[hindrance])
    : lit && h("span.verb", null, t.hand.verbs[lit.type], detail && h("small", null, detail));
  const look = lit && (hindrance ? "futile" : lit.type === "discard" ? "spare" : "playable");
  return h("button.playing-card", { ...attributes, class: look, "data-card": id }, cardFace(id), foot);
}
