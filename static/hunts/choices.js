// The buttons of a turn, each with what it risks.

/** @import { Action, Frame, Json } from "../games/types.js" */

import { h, icon } from "../games/dom.js";
import { listed, percent } from "../games/text/format.js";
import { seatMark } from "../games/widgets.js";
import { figure, nouns, tables, tile } from "./art.js";
import { around, hexName, placeOf, terrainAt } from "./country.js";
import { stat } from "./sheets.js";
import { t } from "./text/index.js";

/** @param {Frame} frame */
export function choices(frame) {
  const { actions, position, room } = frame;
  const walks = actions.filter((action) => action.type === "walk");
  const others = actions.filter((action) => action.type !== "walk");
  const asking = position.state.encounter?.choice ?? actions[0]?.type;
  const seat = room.you.length > 1 && position.to_act !== null && seatMark(position.to_act);
  return h(
    "section.choices",
    { "data-home": true, tabindex: -1, "aria-label": t.choices.label },
    actions.length === 0
      ? frame.waitingFor
      : [
          h(
            "header",
            null,
            h("h2", null, seat, t.choices.questions[asking]),
            walks.some(frame.oddsOf) && legend(),
          ),
          walks.length > 0 &&
            h(
              "ul.walks",
              { "aria-label": t.choices.neighbours },
              walks.map((walk) => walkButton(frame, walk)),
            ),
          others.length > 0 &&
            h(
              "div.answers",
              null,
              others.map((action) => answerButton(frame, action)),
            ),
        ],
  );
}

/** Each button's label says the same in words. */
function legend() {
  return h(
    "small.legend",
    { "aria-hidden": "true" },
    Object.entries(t.choices.legend).map(([id, words]) => h("span", null, icon(id), words)),
  );
}

/** @param {Frame} frame @param {Action} walk */
function walkButton({ room, position, oddsOf, press }, walk) {
  const { column, row } = placeOf(position.state.hunters[position.to_act ?? 0].at);
  const side = around(column, row).findIndex((place) => hexName(place[0], place[1]) === walk.to);
  const terrain = /** @type {string} */ (terrainAt(room.setup.map.rows, walk.to));
  const odds = terrain === "city" ? null : oddsOf(walk);
  const spoken = [
    `${t.choices.directions[side]}: ${nouns[terrain].name}, ${walk.to}`,
    odds && t.map.prospects(percent(odds.harm), percent(odds.tracks)),
  ];
  const label = spoken.filter(Boolean).join(". ");
  const figures =
    odds &&
    h(
      "small",
      null,
      icon("harm"),
      percent(odds.harm),
      odds.tracks > 0 && [icon("tracks"), percent(odds.tracks)],
    );
  const arrow = h("span.arrow", { vars: { angle: `${side * 60 - 120}deg` } }, icon("next"));
  const attributes = { ...press(walk), "aria-label": label, title: label };
  return h(
    "li",
    { key: side, class: `side-${side}` },
    h("button.button.walk", attributes, tile(terrain), arrow, h("b", null, nouns[terrain].name), figures),
  );
}

/** @param {Frame} frame @param {Action} action */
function answerButton(frame, action) {
  const attributes = { key: Object.values(action).join(" "), ...frame.press(action) };
  if (action.type === "new_hunter") {
    const build = tables.characters.find((/** @type {Json} */ each) => each.id === action.role);
    const stats = h("small", null, stat("strength", build.strength), stat("agility", build.agility));
    return h(
      "button.button.answer.role",
      attributes,
      figure(action.role),
      h("b", null, nouns[action.role].name),
      stats,
    );
  }
  const hunter = frame.position.state.hunters[frame.position.to_act ?? 0];
  const warning =
    action.type === "answer" &&
    hunter.unicorn &&
    hunter.maiden &&
    h("small.warning", null, icon("warning"), t.choices.unicornAtRisk);
  const bold = ["fight", "enter", "answer", "tame"].includes(action.type);
  return h(
    "button.button.answer",
    { ...attributes, class: bold && "primary" },
    h("b", null, t.choices.labels[action.type]),
    h("small", null, risk(action, frame.oddsOf(action))),
    warning,
  );
}

/** @param {Action} action @param {Json | null} odds */
function risk({ type }, odds) {
  const { risks } = t.choices;
  if (!odds) return t.choices.plainly[type];
  switch (type) {
    case "fight":
      if (odds.fatal) return risks.fatalFight(percent(odds.win), odds.points);
      return risks.fight(
        percent(odds.win),
        odds.points,
        listed(odds.stakes.map((/** @type {string} */ stake) => t.choices.stakes[stake])),
      );
    case "flee":
      return risks.flee(percent(odds.win), percent(odds.defeat));
    case "enter":
      return t.map.prospects(percent(odds.harm), percent(odds.tracks));
    case "answer":
      return risks.answer(percent(odds.win));
    case "take_points":
      return risks.gain(odds.points);
    default:
      return odds.cost === undefined ? t.choices.plainly[type] : risks.cost(odds.cost);
  }
}
