// The buttons of a turn, each with what it risks.

/** @import { Action, Frame, Json } from "../games/types.js" */

import { h, icon } from "../games/dom.js";
import { percent } from "../games/text/format.js";
import { seatMark } from "../games/widgets.js";
import { figure, nouns, tables, tile } from "./art.js";
import { around, hexName, placeOf, terrainAt } from "./country.js";
import { prospects, risk } from "./risks.js";
import { particulars, stat } from "./sheets.js";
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
      ? [rivalInPlay(frame), frame.waitingFor]
      : [
          h(
            "header",
            null,
            h("h2", null, seat, t.choices.questions[asking]),
            walks.length > 0 && legend(walks.some(frame.oddsOf), Boolean(position.state.leading)),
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

/** Whose move is awaited, or being played out. @param {Frame} frame */
function rivalInPlay(frame) {
  const { to_act: seat, state } = frame.position;
  const rival = seat !== null && frame.room.status === "playing" && !frame.room.you.includes(seat);
  return rival && state.hunters[seat] && particulars(frame, seat);
}

/** Each button's label says the same in words. @param {boolean} odds @param {boolean} led */
function legend(odds, led) {
  const shown = [odds && "harm", led ? "crown" : odds && "tracks"];
  return h(
    "small.legend",
    { "aria-hidden": "true" },
    Object.entries(t.choices.legend).map(
      ([id, words]) => shown.includes(id) && h("span", null, icon(id), words),
    ),
  );
}

/** @param {Frame} frame @param {Action} walk */
function walkButton({ room, position, oddsOf, press }, walk) {
  const { hunters, leading } = position.state;
  const { column, row } = placeOf(hunters[position.to_act ?? 0].at);
  const side = around(column, row).findIndex((place) => hexName(place[0], place[1]) === walk.to);
  const terrain = /** @type {string} */ (terrainAt(room.setup.map.rows, walk.to));
  const odds = terrain === "city" ? null : oddsOf(walk);
  const homeward = leading?.seat === position.to_act && leading.nearer.includes(walk.to);
  const spoken = [
    `${t.choices.directions[side]}: ${nouns[terrain].name}, ${walk.to}`,
    odds && prospects(odds.harm, leading ? null : odds.tracks),
    homeward && t.choices.homeward,
  ];
  const label = spoken.filter(Boolean).join(". ");
  const figures = [
    odds && h("span", null, icon("harm"), percent(odds.harm)),
    odds && odds.tracks > 0 && !leading && h("span", null, icon("tracks"), percent(odds.tracks)),
    homeward && icon("crown"),
  ];
  const arrow = h(
    "svg.arrow",
    { viewBox: "-10 -10 20 20", "aria-hidden": "true", vars: { angle: `${side * 60 - 120}deg` } },
    h("path", { d: "M-7 0H7M1-6 7 0 1 6" }),
  );
  return h(
    "li",
    { key: side, class: `side-${side}` },
    h(
      "button.button.walk",
      { ...press(walk), "aria-label": label, title: label, class: homeward && "homeward" },
      tile(terrain),
      arrow,
      h("b", null, nouns[terrain].name),
      h("span.bearing", null, t.choices.directions[side]),
      h("small", null, figures),
    ),
  );
}

/** @param {Frame} frame @param {Action} action */
function answerButton(frame, action) {
  const attributes = { key: Object.values(action).join(" "), ...frame.press(action) };
  if (action.type === "new_hunter") {
    const build = tables.characters.find((/** @type {Json} */ each) => each.id === action.role);
    return h(
      "button.button.answer.role",
      attributes,
      figure(action.role),
      h("b", null, nouns[action.role].name),
      h("span.stats", null, stat("strength", build.strength), stat("agility", build.agility)),
      h("small", null, t.knacks[action.role]),
    );
  }
  const { state, to_act: seat } = frame.position;
  const hunter = state.hunters[seat ?? 0];
  const mayWinMaiden = action.type === "answer" || (action.type === "fight" && state.encounter.captor);
  return h(
    "button.button.answer",
    { ...attributes, class: [action.type, action.type === favourite(frame) && "primary"] },
    h("b", null, t.choices.labels[action.type]),
    h("small", null, risk(action, frame.oddsOf(action), state)),
    mayWinMaiden &&
      hunter.unicorn &&
      hunter.maiden &&
      h("small.warning", null, icon("warning"), t.choices.unicornAtRisk),
  );
}

/** The bold button reads as advice, so only a fight that will likelier be won gets it. @param {Frame} frame */
function favourite({ actions, oddsOf }) {
  const fight = actions.find((action) => action.type === "fight");
  if (!fight) return "tame";
  const odds = oddsOf(fight);
  return odds && odds.win > 0.5 && !odds.fatal ? "fight" : null;
}
