// The viewer's cards.

/** @import { Action, Frame, Json } from "../games/types.js" */

import { h, icon } from "../games/dom.js";
import { button, iconButton, openDialog } from "../games/widgets.js";
import { cardFace, cardOf, cardPicture, faceDie, nouns, tables } from "./art.js";
import { isShared } from "./players.js";
import { prospectOf, stakeOf } from "./stakes.js";
import { t } from "./text/index.js";

/** On a shared screen, the seat and the turn for which a hand has been uncovered. */
let uncovered = "";
/** Cards rest as they are uncovered, so that the end of a double tap plays none. */
let justUncovered = false;
const DOUBLE_TAP = 450;
/** @type {{seq: number, close: () => void} | null} The choice of a die, and the position that it is for. */
let picking = null;

/** It goes by the game as it stands, so a hand is covered the moment the screen passes. @param {Frame} frame */
function holder({ room }) {
  return `${room.to_act} ${room.state.turn_number}`;
}

/** @param {Frame} frame */
export function isCovered(frame) {
  return isShared(frame.room) && (uncovered !== holder(frame) || frame.position.to_act !== frame.room.to_act);
}

/** @param {Frame} frame */
export function hands(frame) {
  const { room, position, actions } = frame;
  if (picking && (picking.seq !== room.seq || actions.length === 0)) picking.close();
  /** @type {Json[]} */
  const duelists = position.state.duelists;
  if (room.status !== "playing")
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
  const { room, position } = frame;
  const { hand, hindrances } = position.state.duelists[seat];
  /** @type {string[]} */
  const held = hand ?? [];
  const cards = held.map((id, index) => {
    const copy = held.slice(0, index).filter((each) => each === id).length;
    return h("li", { key: `${id} ${copy}` }, card(frame, id, hindrances[id]));
  });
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

/** @param {Frame} frame @param {string} id @param {string} [hindrance] */
function card(frame, id, hindrance) {
  if (frame.room.status !== "playing")
    return h("div.playing-card", { "data-card": id, title: cardOf(id).text }, cardFace(id));
  const ways = frame.actions.filter((action) => action.card === id);
  const [action] = ways;
  const attributes = {
    ...frame.press(action),
    ...(action?.die !== undefined && frame.guard(() => pickDie(frame, ways))),
    ...(justUncovered && { "aria-disabled": "true", onclick: null }),
  };
  const detail = action && prospectOf(frame, ways);
  const foot = hindrance
    ? h("span.verb.reason", null, t.hindrances[hindrance])
    : action && h("span.verb", null, t.hand.verbs[action.type], detail && h("small", null, detail));
  const look = action && (hindrance ? "futile" : action.type === "discard" ? "spare" : "playable");
  return h("button.playing-card", { ...attributes, class: look, "data-card": id }, cardFace(id), foot);
}

/** @param {Frame} frame @param {Action[]} ways */
async function pickDie(frame, ways) {
  const { room, position, oddsOf, act } = frame;
  await openDialog(cardOf(ways[0].card).name, ({ close }) => {
    picking = { seq: room.seq, close };
    const dice = ways.map((action) => {
      const choose = () => {
        close();
        act(action);
      };
      const die = faceDie(position.state.dice[action.die].face, { class: action.die === 3 && "own" });
      const futile = oddsOf(action)?.chance === 0;
      const detail = futile ? t.hindrances.still_a_miss : stakeOf(position.state, action, oddsOf(action));
      return button([die, detail && h("small", null, detail)], choose, {
        class: futile && "futile",
        "data-die": action.die,
      });
    });
    return [h("p", null, t.hand.whichDie), h("div.pick-die", null, dice)];
  });
  picking = null;
}
