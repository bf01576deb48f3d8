// The questions that a card asks as it is played: whether it has been read, which die, and to which face.

/** @import { Child } from "../../games/lib/dom.js" */
/** @import { Action, Frame } from "../../games/lib/types.js" */

import { h } from "../../games/lib/dom.js";
import { t as shared } from "../../games/text/index.js";
import { button, openDialog } from "../../games/ui/widgets.js";
import { cardOf, faceDie, OWN_DIE } from "../art/index.js";
import { t } from "../text/index.js";
import { laidOut } from "./spread.js";
import { stakeOf } from "./stakes.js";

/** @type {{seq: number, close: () => void} | null} The open question, and the position that it is for. */
let picking = null;

/** @param {Frame} frame */
export function dropStalePick({ room, actions }) {
  if (picking && (picking.seq !== room.seq || actions.length === 0)) picking.close();
}

/** @param {Frame} frame @param {string} card @param {(close: () => void) => Child} content */
async function ask({ room }, card, content) {
  const asked = { seq: room.seq, close: () => {} };
  picking = asked;
  await openDialog(cardOf(card).name, ({ close }) => {
    asked.close = close;
    return content(close);
  });
  if (picking === asked) picking = null;
}

/** The card at its full size, and the button that plays it. @param {Frame} frame @param {Action} action @param {() => unknown} play */
export function readFirst(frame, { card, type }, play) {
  return ask(frame, card, (close) => [
    laidOut([card]),
    h(
      "footer",
      null,
      button(shared.neverMind, close),
      button(t.hand.verbs[type], () => [close(), play()], { class: "primary" }),
    ),
  ]);
}

/** @param {Frame} frame @param {Action[]} ways */
export function pickDie(frame, ways) {
  const { position, oddsOf, act } = frame;
  const die = (/** @type {number} */ index, /** @type {string} */ face = position.state.dice[index].face) =>
    faceDie(face, { class: index === OWN_DIE && "own" });
  return ask(frame, ways[0].card, (close) => {
    const way = (/** @type {Action} */ action) => {
      const choose = () => {
        close();
        act(action);
      };
      const futile = oddsOf(action)?.chance === 0;
      const detail = futile ? t.hindrances.still_a_miss : stakeOf(position.state, action, oddsOf(action));
      const turning = action.face && h("span.unseen", null, t.hand.turning(action.die + 1), " ");
      return button([turning, die(action.die, action.face), detail && h("small", null, detail)], choose, {
        class: futile ? "futile" : action.face && detail && "scoring",
        "data-die": action.die,
        "data-face": action.face,
      });
    };
    if (!ways[0].face) return [h("p", null, t.hand.whichDie), h("div.pick-die", null, ways.map(way))];
    // A column for each die: as it lies, and under it each face that it can be turned to.
    const columns = [0, 1, 2, 3].map((index) =>
      h("div", null, die(index), ways.filter((action) => action.die === index).map(way)),
    );
    return [h("p", null, t.hand.whichFace), h("div.pick-die.pick-face", null, columns)];
  });
}
