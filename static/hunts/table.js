// A hunt's table.

/** @import { Frame, Table } from "../games/types.js" */

import { pipDie } from "../games/dice.js";
import { h } from "../games/dom.js";
import { board } from "./board.js";
import { choices } from "./choices.js";
import { followedSeat, moverOf } from "./following.js";
import { scene } from "./scene.js";
import { sheets } from "./sheets.js";
import { huntSummary } from "./summary.js";
import { tell } from "./telling.js";
import { t } from "./text/index.js";

/** @type {Record<string, number>} */
const BEATS = {
  walked: 200,
  die: 420,
  met: 80,
  foe_runs: 80,
  foe_attacks: 150,
  turn: 0,
  trophy: 0,
  contest: 200,
  tie: 400,
  changed: 450,
  fell: 1000,
  unicorn_captured: 1200,
  sent_to_city: 600,
  ended: 300,
};
/** The second die of a pair is thrown while the first still tumbles. */
const BETWEEN_A_PAIR = 160;
/** @type {Record<string, string>} */
const SOUNDS = {
  walked: "step",
  die: "die",
  fell: "bad",
  unicorn_captured: "good",
  maiden_joined: "good",
  ended: "victory",
};

/** @type {Table["beat"]} */
function beat(event, next) {
  const paired = event.type === "die" && next?.type === "die" && next.purpose === event.purpose;
  return paired ? BETWEEN_A_PAIR : (BEATS[event.type] ?? 250);
}

/** @param {Frame} frame */
function tips({ actions, settled, position }) {
  const kinds = new Set([
    ...actions.map((action) => action.type),
    ...(settled?.events ?? []).map((event) => event.type),
  ]);
  if (settled?.events.some((event) => event.type === "changed" && event.figure === "life" && event.by < 0))
    kinds.add("hurt");
  if (position.seq > 2 && kinds.has("walk")) kinds.add("search");
  return Object.entries(t.tips).flatMap(([kind, tip]) => (kinds.has(kind) ? [tip] : []));
}

/** @type {Table} */
export const table = {
  draw: (frame) =>
    h("div.hunt", null, sheets(frame), board(frame), scene(frame, followedSeat(frame)), choices(frame)),
  beat,
  sound: (event) =>
    event.type === "changed" && event.by ? (event.by > 0 ? "good" : "bad") : (SOUNDS[event.type] ?? null),
  tell,
  smallDie: ({ value, side }) => ({
    picture: pipDie(value, { class: side === "foe" && "dark" }),
    name: String(value),
  }),
  tips,
  fleeting: (move, room) => !room.you.includes(moverOf(move) ?? room.you[0]),
  victor: ({ winner, state }) =>
    winner === null ? null : state.hunters[winner].unicorn ? "unicorn" : state.hunters[winner].role,
  summary: huntSummary,
};
