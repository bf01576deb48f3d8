// A hunt's table.

/** @import { Frame, GameEvent, Table } from "../games/types.js" */

import { pipDie } from "../games/dice.js";
import { h } from "../games/dom.js";
import { nouns } from "./art.js";
import { board } from "./board.js";
import { choices } from "./choices.js";
import { scene } from "./scene.js";
import { sheets } from "./sheets.js";
import { huntSummary } from "./summary.js";
import { story, t } from "./text/index.js";

/** @type {Record<string, number>} */
const BEATS = {
  walked: 320,
  die: 480,
  met: 200,
  turn: 0,
  trophy: 0,
  contest: 350,
  tie: 400,
  changed: 600,
  fell: 1000,
  unicorn_captured: 1200,
  sent_to_city: 600,
  ended: 300,
};
/** @type {Record<string, string>} */
const SOUNDS = {
  walked: "step",
  die: "die",
  fell: "bad",
  unicorn_captured: "good",
  maiden_joined: "good",
  ended: "victory",
};

/** @param {GameEvent} event */
function tell(event) {
  const subject = event.foe ?? event.what ?? event.cause;
  return story[event.type]?.(event, nouns[event.role], nouns[subject] ?? nouns[event.terrain]) ?? null;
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
  beat: (event) => BEATS[event.type] ?? 250,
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
