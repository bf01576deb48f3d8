// What a viewer can do while others decide: watch one of them, or pick the next step.

/** @import { Action, Frame, Position, Room } from "../../games/lib/types.js" */

import { streaming } from "../../games/lib/boot.js";
import { h, icon } from "../../games/lib/dom.js";
import { mySeats } from "../../games/lib/rooms.js";
import { button, nameOf, seatMark } from "../../games/ui/widgets.js";
import { around, hexName, placeOf, terrainOf } from "../art/country.js";
import { nouns } from "../art/index.js";
import { followedSeat, together, watch, watchedSeat } from "../hunters/following.js";
import { t } from "../text/index.js";

/** With turns, the steps take the place of a rival's move only on request. */
let unfolded = false;

/** @param {Position} position @param {Room} room @param {number} seat */
export function outlook({ state }, room, seat) {
  const hunter = state.hunters[seat];
  if (!hunter || state.tied?.length) return null;
  const { column, row } = placeOf(hunter.at);
  const { rows } = room.setup.map;
  const steps = around(column, row)
    .filter(([across, down]) => rows[down]?.[across])
    .map(([across, down]) => ({ type: "walk", to: hexName(across, down) }));
  return { steps, grounds: JSON.stringify([hunter, state.leading?.seat]) };
}

/** Whether the panel offers the steps. @param {Frame} frame */
export function planning({ room, ahead }) {
  unfolded &&= ahead.steps.length > 0;
  return ahead.steps.length > 0 && (together(room) || unfolded);
}

/** @param {Frame} frame @param {Action} step */
export function pickStep({ ahead }, step) {
  unfolded = false;
  ahead.pick(step);
}

/** @param {Frame} frame @param {Action} step */
function destination({ room }, { to }) {
  return nouns[terrainOf(room, to)].name;
}

/** What the steps on offer are for. @param {Frame} frame */
export function planPrompt(frame) {
  const { ahead, recent } = frame;
  if (ahead.picked) return t.meanwhile.picked(destination(frame, ahead.picked));
  const latest = recent
    .flatMap((move) => [...move.events].reverse())
    .find(({ type, seat }) => seat === ahead.seat && (type === "turn" || type === "turn_missed"));
  return latest?.type === "turn_missed" ? t.meanwhile.missing : t.meanwhile.pick;
}

/** Whom the round waits for, with their clocks. @param {Frame} frame */
export function awaited({ room, position, seatLabel }) {
  const seats = position.waiting.filter((seat) => !room.you.includes(seat));
  return (
    seats.length > 0 &&
    h(
      "p.awaited",
      { class: seats.length > 2 && "many" },
      h("span", null, t.meanwhile.waitingFor),
      seats.map(seatLabel),
    )
  );
}

/** The control in the map's corner. @param {Frame} frame */
export function meanwhile(frame) {
  const control = together(frame.room) ? watcher(frame) : planner(frame);
  return !streaming && control && h("div.meanwhile", { "data-meanwhile": true }, control);
}

/** @param {Frame} frame */
function planner(frame) {
  const { ahead, redraw } = frame;
  if (ahead.picked) {
    const place = destination(frame, ahead.picked);
    const attributes = { class: "small picked", "aria-label": t.meanwhile.cancel(place) };
    return button([t.meanwhile.next(place), icon("close")], () => ahead.pick(null), attributes);
  }
  const toggle = () => {
    unfolded = !unfolded;
    redraw();
  };
  const attributes = { class: "small", "aria-expanded": String(unfolded) };
  return ahead.steps.length > 0 && button(t.meanwhile.plan, toggle, attributes);
}

/** @param {Frame} frame */
function watcher(frame) {
  const { room, live, position, redraw } = frame;
  const mine = live ? mySeats(room).map((own) => own.seat) : [];
  const busy = mine.some((seat) => !room.seats[seat].stand_in && position.waiting.includes(seat));
  const others = room.seats.filter(
    ({ seat }) => position.state.hunters[seat] !== undefined && !mine.includes(seat),
  );
  if (busy || position.to_act === null || room.seats.length < 2 || others.length === 0) return null;
  const onchange = (/** @type {any} */ { target }) => {
    watch(target.value ? Number(target.value) : null);
    redraw();
  };
  const usual = !live ? t.meanwhile.everyone : mine.length ? t.meanwhile.ownHunter : t.meanwhile.mostDramatic;
  const [chosen, followed] = [watchedSeat(frame), followedSeat(frame)];
  return h(
    "label.button.small.watcher",
    { class: chosen !== null && "picked", title: t.meanwhile.watch },
    icon("eye"),
    followed !== null && seatMark(followed),
    h(
      "select",
      { "aria-label": t.meanwhile.watch, value: chosen ?? "", onchange },
      h("option", { value: "" }, usual),
      others.map((seat) =>
        h("option", { key: seat.seat, value: seat.seat }, `${seat.seat + 1}. ${nameOf(seat)}`),
      ),
    ),
  );
}
