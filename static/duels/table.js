// A duel's arena.

/** @import { Frame, GameEvent, Room, Table } from "../games/types.js" */

import { h } from "../games/dom.js";
import { recall, remember } from "../games/memory.js";
import { chart } from "../games/room/chart.js";
import { toggle } from "../games/widgets.js";
import { cardOf, faceDie, faces, nouns } from "./art.js";
import { fighters } from "./fighters.js";
import { buttons, hands } from "./hand.js";
import { pit } from "./pit.js";
import { story, t } from "./text/index.js";

/** @type {Record<string, number>} */
const BEATS = {
  play: 800,
  hit: 250,
  life: 650,
  score: 350,
  miss: 400,
  turned: 400,
  turn: 0,
  shuffle: 0,
  victory: 500,
};
/** @type {Record<string, string>} */
const SOUNDS = { die: "die", score: "good", draw: "card", play: "card", hit: "bad", victory: "victory" };

/** @param {GameEvent} event @param {Room} room */
function tell(event, room) {
  const hero = (/** @type {number} */ seat) => nouns[room.seats[seat]?.character];
  // On a shared screen the log is read by both.
  const covered =
    room.you.length > 1 && room.status === "playing" && (event.type === "draw" || event.type === "take");
  const card = event.card && !covered ? cardOf(room.setup, event.card).name : null;
  return story[event.type]?.(event, hero(event.seat), hero(1 - event.seat), card) ?? null;
}

/** @param {Frame} frame */
function tips({ actions, position, settled }) {
  const kinds = new Set([
    ...actions.map((action) => action.type),
    ...(settled?.events ?? []).map((event) => event.type),
  ]);
  if (actions.length) kinds.add(`in_${position.state.phase}`);
  if (!actions.some((action) => action.type === "strike")) kinds.delete("strike");
  return Object.entries(t.tips).flatMap(([kind, tip]) => (kinds.has(kind) ? [tip] : []));
}

/** @type {Table} */
export const table = {
  draw: (frame) =>
    h(
      "div.duel",
      null,
      h("div.arena", null, fighters(frame), pit(frame)),
      h(
        "section.corner",
        { "data-home": true, tabindex: -1, "aria-label": t.actions.label },
        buttons(frame),
        h("div.hands", null, hands(frame)),
      ),
    ),
  // Dice leave the hand one after another, and the last must land before the roll is scored.
  beat: (event, next) =>
    event.type === "die" ? (next?.type === "die" ? 170 : 480) : (BEATS[event.type] ?? 250),
  sound: (event) => SOUNDS[event.type] ?? null,
  tell,
  smallDie: ({ face, index, value }) => ({
    picture: faceDie(face, { class: index === 3 && "own", "data-value": value }),
    name: faces[face],
  }),
  tips,
  victor: ({ winner, state }) => (winner === null ? null : state.duelists[winner].hero),
  summary(summary, _room, link) {
    const feat = (/** @type {string} */ title, /** @type {any} */ moment) =>
      moment && [h("h3", null, title), link(moment)];
    const feats = [
      feat(t.summary.longestRun, summary.longest_run),
      feat(t.summary.costliestMiss, summary.costliest_miss),
    ];
    return [chart(t.life, summary.timeline, "life"), feats.some(Boolean) && h("section.card", null, feats)];
  },
  automatic: ({ actions }) =>
    actions.length === 1 && actions[0].type === "pass" && recall("autoPass", true) ? actions[0] : null,
  settings(redraw) {
    const set = (/** @type {boolean} */ on) => {
      remember("autoPass", on);
      redraw();
    };
    return toggle(t.autoPass, recall("autoPass", true), set, t.autoPassHint);
  },
};
