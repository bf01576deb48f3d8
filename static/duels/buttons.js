// The question put to the viewer, and the buttons that answer it.

/** @import { Frame, Json } from "../games/types.js" */

import { streaming } from "../games/boot.js";
import { h } from "../games/dom.js";
import { seatMark } from "../games/widgets.js";
import { tables } from "./art.js";
import { isCovered } from "./hand.js";
import { isShared, playerName } from "./players.js";
import { stakeOf } from "./stakes.js";
import { t } from "./text/index.js";

/** No button is of use then, so the cards take their room. @param {Frame} frame */
export function isDiscarding({ room, position: { state } }) {
  return state.phase === "discard" && room.status === "playing" && room.you.includes(state.turn);
}

/** The actions that need no card, as they are called in that state. @param {Json} state @returns {Record<string, string>} */
export function labelsOf({ phase, successes }) {
  return {
    roll: successes > 0 && phase === "ready" ? t.actions.rollAgain : t.actions.roll,
    strike: t.actions.strike,
    trade: t.actions.trade,
    pass: phase === "defence" ? t.actions.takeIt : t.actions.pass,
  };
}

/** Each has its own place for the whole duel, whether it is on offer or not. @param {Frame} frame */
export function buttons(frame) {
  const { actions, position, oddsOf, press, room, waitingFor } = frame;
  const labels = labelsOf(actions.length > 0 ? position.state : {});
  const plain = (/** @type {string} */ type) => actions.find((each) => each.type === type && !each.card);
  const strike = plain("strike");
  const blow = strike && oddsOf(strike);
  // Colour must not invite a roll that risks the last blow, or a strike that deals nothing.
  const unwise = blow?.lethal ? "roll" : blow?.damage === 0 && "strike";
  const all = Object.entries(labels).map(([type, label]) => {
    const action = plain(type);
    const detail = action && stakeOf(position.state, action, oddsOf(action));
    return h(
      "button.button",
      // A hidden button would lose the focus, while one that is made anew hands it on.
      { key: `${type} ${isDiscarding(frame)}`, class: [type, type === unwise && "unwise"], ...press(action) },
      h("b", null, label),
      detail && h("small", null, detail),
    );
  });
  const seat = position.to_act;
  const seated = room.you.length > 0 && seat !== null && room.status === "playing" && !streaming;
  const asked = seat !== null && actions.length > 0;
  const whose = asked && isShared(room) && [seatMark(seat), h("span.asked", null, playerName(room, seat))];
  const prompt = asked ? h("h2", null, whose, h("span", null, question(frame, seat))) : waitingFor;
  return h("div.duel-buttons", null, h("div.prompt", null, prompt), seated && all);
}

/** @param {Frame} frame @param {number} seat */
function question(frame, seat) {
  const { phase, successes, damage, duelists } = frame.position.state;
  const { cards, hindrances } = duelists[seat];
  if (phase === "ready") return successes ? t.prompts.pushing : t.prompts.ready;
  if (phase === "discard") return t.prompts.discard(cards - tables.hand_limit);
  if (phase === "defence" && !damage) return t.prompts.harmless;
  const helps = frame.actions.some(({ card }) => card && !hindrances[card]);
  // Over a covered hand the words must be the same whatever it holds.
  const hand = isCovered(frame) ? "covered" : helps ? "helps" : "useless";
  return phase === "miss" ? t.prompts.miss[hand] : t.prompts.defence(damage)[hand];
}
