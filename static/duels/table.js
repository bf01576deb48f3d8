// A duel's arena.

/** @import { Frame, Room, Table } from "../games/types.js" */

import { h } from "../games/dom.js";
import { chart } from "../games/room/chart.js";
import { named, seatMark } from "../games/widgets.js";
import { faceDie, faces, nouns, scenery } from "./art.js";
import { buttons, isDiscarding } from "./buttons.js";
import { noteVictory } from "./client.js";
import { champions, fighters } from "./fighters.js";
import { hands } from "./hand.js";
import { pit } from "./pit.js";
import { automaticPass, autoPassSettings } from "./players.js";
import { tell } from "./telling.js";
import { t } from "./text/index.js";

/** @type {Record<string, number>} */
const BEATS = {
  play: 1100,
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

/** None depends on what a hand holds, since two may be reading. @param {Frame} frame */
function tips({ actions, position, room, settled }) {
  const own = (settled?.events ?? []).filter((event) => room.you.includes(event.seat));
  const kinds = new Set(["scoring", ...actions.map((action) => action.type)]);
  if (actions.length) kinds.add(`in_${position.state.phase}`);
  if (own.some((event) => event.type === "miss")) kinds.add("miss");
  if (own.some((event) => event.type === "die" && event.face === "card")) kinds.add("draw");
  return Object.entries(t.tips).flatMap(([kind, tip]) => (kinds.has(kind) ? [tip] : []));
}

/** @param {Frame} frame */
function draw(frame) {
  noteVictory(frame.room);
  return h(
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
  );
}

/** @type {Table} */
export const table = {
  draw,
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
  automatic: (position) => automaticPass(/** @type {Room} */ (position)),
  settings: autoPassSettings,
};
