// The buttons of a turn, each with what it risks.

/** @import { Child } from "../../games/lib/dom.js" */
/** @import { Action, Frame, Json } from "../../games/lib/types.js" */

import { h, icon } from "../../games/lib/dom.js";
import { mySeats } from "../../games/lib/rooms.js";
import { isShortcut } from "../../games/ui/presses.js";
import { seatMark } from "../../games/ui/widgets.js";
import { ARROWS, terrainOf } from "../art/country.js";
import { figure, nouns, tile } from "../art/index.js";
import { followedSeat, moverOf, together } from "../hunters/following.js";
import { buildOf, wayToCapture } from "../hunters/roles.js";
import { particulars, stat } from "../hunters/sheets.js";
import { scene } from "../story/scene.js";
import { t } from "../text/index.js";
import { facedChoice } from "./faced.js";
import { awaited, pickStep, planning, planPrompt } from "./meanwhile.js";
import { favourite, risk, warning } from "./risks.js";
import { describeStep, oddsOn, stepMarks } from "./steps.js";

/** @param {Frame} frame */
export function choices(frame) {
  const ahead = planning(frame);
  return h(
    "section.choices",
    { "data-home": true, "data-meanwhile": ahead, tabindex: -1, "aria-label": t.choices.label },
    frame.actions.length > 0 ? question(frame) : ahead ? plan(frame) : [rivalInPlay(frame), frame.waitingFor],
  );
}

/** @param {Frame} frame */
function question(frame) {
  const { actions, position, room, oddsOf, press } = frame;
  const walks = actions.filter((action) => action.type === "walk");
  const others = actions.filter((action) => action.type !== "walk");
  const asking = position.state.encounter?.choice ?? actions[0].type;
  const seat = position.to_act ?? 0;
  return [
    h(
      "header",
      null,
      h("h2", null, room.you.length > 1 && seatMark(seat), t.choices.questions[asking]),
      walks.length > 0 && legend(walks.some(oddsOf), Boolean(position.state.leading)),
    ),
    walks.length > 0 &&
      walkList(walks.map((walk) => walkButton(frame, seat, walk, oddsOf(walk), press(walk)))),
    others.length > 0 &&
      h(
        "div.answers",
        null,
        others.map((action) => answerButton(frame, action)),
      ),
  ];
}

/** The next turn's steps, which lie just where they will when it comes. @param {Frame} frame */
function plan(frame) {
  const { room, position, ahead } = frame;
  const seat = ahead.seat ?? 0;
  const buttons = ahead.steps.map((step) => {
    const terrain = terrainOf(room, step.to);
    return walkButton(frame, seat, step, oddsOn(position.state, seat, terrain), {
      type: "button",
      "data-ahead": step.to,
      "aria-pressed": String(ahead.picked?.to === step.to),
      onclick: () => pickStep(frame, step),
    });
  });
  return [
    h(
      "header.planning",
      null,
      awaited(frame),
      h("h2", null, room.you.length > 1 && seatMark(seat), planPrompt(frame)),
    ),
    walkList(buttons),
  ];
}

/** @param {Child} buttons */
function walkList(buttons) {
  return h(
    "ul.walks",
    { "aria-label": t.choices.neighbours, "data-arrows": true, onkeydown: stepAmongWalks },
    buttons,
  );
}

/** While the viewer has no choice, the buttons' place goes to a rival's move, or to whom it waits for.
 * @param {Frame} frame */
function rivalInPlay(frame) {
  const { room, live, position, recent, telling } = frame;
  const [mover, followed] = [moverOf(recent[0]), followedSeat(frame)];
  const watching = !live || mySeats(room).length === 0;
  const asked = together(room) && position.waiting.includes(followed ?? -1) ? followed : position.to_act;
  const faced = watching && position.status === "playing" && facedChoice(frame, asked);
  if (together(room) && live) {
    const ownMove = telling && room.you.includes(mover ?? -1);
    return room.status === "playing" && !room.paused && !ownMove && [faced, awaited(frame)];
  }
  const answering = faced && !telling && position.state.encounter;
  if (!together(room) && mover !== null && mover !== followed && !answering)
    return scene(frame, mover, t.scene.rival);
  const seat = live ? position.to_act : followed;
  const rival = seat !== null && room.status === "playing" && !room.you.includes(seat);
  return faced || (rival && position.state.hunters[seat] && particulars(frame, seat));
}

/** An arrow moves the focus to the nearest button that lies its way. @param {KeyboardEvent} event */
function stepAmongWalks(event) {
  const way = ARROWS[event.key];
  if (!way || isShortcut(event)) return;
  event.preventDefault();
  const from = /** @type {Element} */ (event.target).getBoundingClientRect();
  const ahead = [.../** @type {Element} */ (event.currentTarget).querySelectorAll("button")]
    .map((button) => {
      const { x, y } = button.getBoundingClientRect();
      return {
        button,
        along: (x - from.x) * way[0] + (y - from.y) * way[1],
        far: Math.hypot(x - from.x, y - from.y),
      };
    })
    .filter(({ along }) => along > 1);
  ahead.sort((one, other) => one.far - other.far)[0]?.button.focus();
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

/** @param {Frame} frame @param {number} seat @param {Action} walk @param {Json | null} chances @param {Json} attributes */
function walkButton({ room, position }, seat, walk, chances, attributes) {
  const { state } = position;
  const { side, terrain, odds, homeward, remarks } = describeStep(room, state, seat, walk.to, chances);
  const label = [`${t.choices.directions[side]}: ${nouns[terrain].name}, ${walk.to}`, ...remarks].join(". ");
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
      { ...attributes, "aria-label": label, title: label, class: homeward && "homeward" },
      tile(terrain),
      arrow,
      h("b", null, nouns[terrain].name),
      h("span.bearing", null, t.choices.directions[side]),
      h("small", null, stepMarks(odds, state.leading, homeward)),
    ),
  );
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
  const danger = warning(action, odds, state);
  return h(
    "button.button.answer",
    { ...attributes, class: [action.type, danger && "risky", favourite(action, odds, state) && "primary"] },
    h("b", null, t.choices.labels[action.type]),
    h("small", null, risk(action, odds, state)),
    danger && h("small.warning", null, icon("warning"), danger),
  );
}
