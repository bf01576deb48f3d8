// Stepping through a game, by mouse, touch or keys.

/** @import { Context } from "./context.js" */
/** @import { Stage } from "./stage.js" */

import { h } from "../dom.js";
import { t } from "../text/index.js";
import { attempt, iconButton } from "../widgets.js";

const SPEEDS = [0.5, 1, 2, 4, 8];
/** @type {number | null} Where the slider is held, which may be ahead of what has loaded. */
let held = null;

/** @param {Stage} stage */
function togglePlay(stage) {
  return stage.mode === "replay" ? stage.show(stage.front) : stage.replay();
}

/** @param {Context} context */
export function timeline({ feed, stage, redraw }) {
  const [last, seq] = [feed.room.seq, held ?? stage.front];
  const [atStart, atEnd] = [
    { "aria-disabled": String(seq <= 1) },
    { "aria-disabled": String(stage.waiting === 0) },
  ];
  const replaying = stage.mode === "replay";
  const drag = async (/** @type {any} */ { target }) => {
    const wanted = Number(target.value);
    held = wanted;
    await stage.show(wanted);
    if (held === wanted) held = null;
    redraw();
  };
  const setSpeed = (/** @type {any} */ { target }) => {
    stage.speed = Number(target.value);
  };
  const where = t.timeline.position(seq, last);
  return h(
    "div.timeline",
    { role: "group", "aria-label": t.timeline.label, "data-repeats": true },
    iconButton("turn-back", t.timeline.turnBack, () => stage.stepTurn(-1), { key: "first", ...atStart }),
    iconButton("previous", t.timeline.back, () => void stage.show(seq - 1), { key: "back", ...atStart }),
    iconButton(
      replaying ? "pause" : "play",
      replaying ? t.timeline.stop : t.timeline.play,
      () => void togglePlay(stage),
      { key: "play" },
    ),
    iconButton("next", t.timeline.forward, () => void stage.step(), { key: "forward", ...atEnd }),
    iconButton("turn-on", t.timeline.turnForward, () => stage.stepTurn(1), { key: "last", ...atEnd }),
    h(
      "select",
      { "aria-label": t.timeline.speed, value: stage.speed, onchange: setSpeed },
      SPEEDS.map((speed) => h("option", { value: speed }, `${speed}×`)),
    ),
    h("input", {
      type: "range",
      min: 1,
      max: last,
      value: seq,
      "aria-label": t.timeline.label,
      "aria-valuetext": where,
      oninput: drag,
    }),
    h("span.where", null, where),
  );
}

/** @param {Stage} stage */
export function listenForKeys(stage) {
  addEventListener("keydown", (event) => {
    // The slider, the menu and the tabs have their own use for the arrows, and none for letters.
    const owners = event.code.startsWith("Arrow")
      ? "input, select, [role=tablist]"
      : "input:not([type=range])";
    const typing = event.target instanceof Element && event.target.closest(`${owners}, dialog`);
    if (typing || event.altKey || event.ctrlKey || event.metaKey || !stage.settled) return;
    /** @type {Record<string, () => unknown>} */
    const keys = {
      ArrowLeft: () => (event.shiftKey ? stage.stepTurn(-1) : stage.show(stage.front - 1)),
      ArrowRight: () => (event.shiftKey ? stage.stepTurn(1) : stage.step()),
      KeyP: () => togglePlay(stage),
      KeyL: () => stage.show(Number.POSITIVE_INFINITY),
      Escape: () => stage.skip(),
    };
    if (!keys[event.code]) return;
    event.preventDefault();
    // Each press has its own turn, or a held key would wait for every animation.
    attempt(keys[event.code])(/** @type {any} */ ({ currentTarget: new EventTarget() }));
  });
}
