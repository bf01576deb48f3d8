// The question that a card asks as it is played: which die, and perhaps to which face.

/** @import { Action, Frame } from "../games/types.js" */

import { h } from "../games/dom.js";
import { button, openDialog } from "../games/widgets.js";
import { cardOf, faceDie, OWN_DIE } from "./art.js";
import { stakeOf } from "./stakes.js";
import { t } from "./text/index.js";

/** @type {{seq: number, close: () => void} | null} The open question, and the position that it is for. */
let picking = null;

/** @param {Frame} frame */
export function dropStalePick({ room, actions }) {
  if (picking && (picking.seq !== room.seq || actions.length === 0)) picking.close();
}

/** @param {Frame} frame @param {Action[]} ways */
export async function pickDie(frame, ways) {
  const { room, position, oddsOf, act } = frame;
  const die = (/** @type {number} */ index, /** @type {string} */ face = position.state.dice[index].face) =>
    faceDie(face, { class: index === OWN_DIE && "own" });
  await openDialog(cardOf(ways[0].card).name, ({ close }) => {
    picking = { seq: room.seq, close };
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
  picking = null;
}
