// A hunt's table.

/** @import { Frame, Table } from "../games/types.js" */

import { pipDie } from "../games/dice.js";
import { h } from "../games/dom.js";
import { isolated } from "../games/text/format.js";
import { nameOf } from "../games/widgets.js";
import { nouns } from "./art.js";
import { board } from "./board.js";
import { choices } from "./choices.js";
import { scene } from "./scene.js";
import { sheets } from "./sheets.js";
import { huntSummary } from "./summary.js";
import { story, t } from "./text/index.js";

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

/** @type {Table["tell"]} */
function tell(event, room, events = []) {
  let who = nouns[event.role];
  // The opening move is nobody's, so the log has no name above it.
  if (events.filter((each) => each.type === "set_out").length > 1 && event.type === "set_out") {
    who = { ...who, name: t.sheet.whose(who.name, event.seat + 1, isolated(nameOf(room.seats[event.seat]))) };
  }
  const subject = event.foe ?? event.what ?? event.cause;
  return story[event.type]?.(event, who, nouns[subject] ?? nouns[event.terrain]) ?? null;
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
  draw: (frame) => h("div.hunt", null, sheets(frame), board(frame), scene(frame), choices(frame)),
  beat,
  sound: (event) =>
    event.type === "changed" && event.by ? (event.by > 0 ? "good" : "bad") : (SOUNDS[event.type] ?? null),
  tell,
  smallDie: ({ value, side }) => ({
    picture: pipDie(value, { class: side === "foe" && "dark" }),
    name: String(value),
  }),
  tips,
  victor: ({ winner, state }) =>
    winner === null ? null : state.hunters[winner].unicorn ? "unicorn" : state.hunters[winner].role,
  summary: huntSummary,
};
