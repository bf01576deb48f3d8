// The encounter, and the buttons that answer it, each with what it risks.

/** @import { Action, Frame } from "../../games/lib/types.js" */

import { h, icon } from "../../games/lib/dom.js";
import { isOver } from "../../games/lib/rooms.js";
import { figure, nouns } from "../art/index.js";
import { encounterOf, latestTurn, sceneSeat } from "../hunters/following.js";
import { buildOf, wayToCapture } from "../hunters/roles.js";
import { stat } from "../hunters/sheets.js";
import { scene } from "../story/scene.js";
import { text as chase } from "../text/chase-en.js";
import { t } from "../text/index.js";
import { facedAnswers } from "./faced.js";
import { favourite, renownAtStake, risk, warning } from "./risks.js";

/** It is `open` from its first die until it has been answered and read. @param {Frame} frame */
export function encounter(frame) {
  const { live, position, actions, telling, unread } = frame;
  const seat = sceneSeat(frame);
  const heal = actions.find(({ type }) => type === "heal");
  const answers = actions.filter((action) => action.type !== "walk" && action !== heal);
  const [asking, over] = [answers.length > 0, live && !telling && isOver(position)];
  const fresh = latestTurn(frame, seat).some(({ seq }) => seq === unread);
  const open = !over && (!live || asking || telling || fresh || encounterOf(position.state, seat));
  const buttons = answers.map((action) => answerButton(frame, action));
  const below = over ? frame.waitingFor : asking ? h("div.answers", null, buttons) : facedAnswers(frame);
  return [
    heal && answerButton(frame, heal),
    h(
      "div.encounter-place",
      { class: (asking || over) && "deep" },
      h(
        "div.encounter",
        { class: [open && "open", asking && "asking", over && "over"] },
        scene(frame, seat),
        below && h("div.choices", null, below),
      ),
    ),
  ];
}

/** @param {Frame} frame @param {Action} action */
function answerButton(frame, action) {
  const attributes = { key: Object.values(action).join(" "), ...frame.press(action) };
  if (action.type === "new_hunter") {
    const build = buildOf(action.role);
    return h(
      "button.button.answer.role",
      attributes,
      figure(action.role),
      h("b", null, nouns[action.role].name),
      h("span.stats", null, stat("strength", build.strength), stat("agility", build.agility)),
      h("small", null, t.knack(action.role, wayToCapture(action.role, frame.room.options))),
    );
  }
  const { state } = frame.position;
  const odds = frame.oddsOf(action);
  const [danger, fame] = [warning(action, odds, state), renownAtStake(action, state)];
  return h(
    "button.button.answer",
    { ...attributes, class: [action.type, danger && "risky", favourite(action, odds, state) && "primary"] },
    h("b", null, state.choosing ? chase.rollOff.label : t.choices.labels[action.type]),
    h("small", null, risk(action, odds, state)),
    fame && h("small.fame", null, icon("renown"), fame),
    danger && h("small.warning", null, icon("warning"), danger),
  );
}
