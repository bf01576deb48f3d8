// A duel's arena.

/** @import { Frame, Table } from "../games/types.js" */

import { h } from "../games/dom.js";
import { recall, remember } from "../games/memory.js";
import { chart } from "../games/room/chart.js";
import { named, seatMark, toggle } from "../games/widgets.js";
import { faceDie, faces, nouns, scenery } from "./art.js";
import { champions, fighters } from "./fighters.js";
import { buttons, hands, isDiscarding } from "./hand.js";
import { pit } from "./pit.js";
import { tell } from "./telling.js";
import { t } from "./text/index.js";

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
      h(
        "div.arena",
        null,
        h("div.ground", null, scenery("lists"), champions(frame), fighters(frame), pit(frame)),
      ),
      h(
        "section.corner",
        {
          class: isDiscarding(frame) && "discarding",
          "data-home": true,
          tabindex: -1,
          "aria-label": t.actions.label,
        },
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
  summary(summary, room, link) {
    const feat = (/** @type {string} */ title, /** @type {any} */ moment) =>
      moment && [h("h3", null, title), link(moment)];
    const feats = [
      feat(t.summary.longestRun, summary.longest_run),
      feat(t.summary.costliestMiss, summary.costliest_miss),
    ];
    const legend = room.seats.map((seat) =>
      h("span.seat-label", null, seatMark(seat.seat), h("b", null, nouns[seat.character].name), named(seat)),
    );
    const lives = chart(t.life, summary.timeline, "life");
    return [
      h("figure.card", null, lives.children, h("p.tags.legend", null, legend)),
      feats.some(Boolean) && h("section.card", null, feats),
    ];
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
