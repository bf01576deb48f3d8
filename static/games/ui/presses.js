// One press is one action, on every control. `data-repeats` on or round a control lets it take
// double clicks and a held key, and `data-repeats="clicks"` lets it take the clicks alone.

import { watchForms } from "./faults.js";
import { keepClearOfControls } from "./floating.js";
import { guardTaps, restNewcomers } from "./taps.js";

const CONTROLS = "button, input, select, summary, [role=button], [role=tab], [role=application]";

/** @type {Map<string, EventTarget | null>} Where Enter and Space last went down. */
const pressedOn = new Map();
/** Safari on a phone counts no clicks, so two touches within so many milliseconds are counted here. */
const QUICK_PAIR = 300;
/** @type {{control: Element, time: number} | null} */
let touched = null;
let byTouch = false;

/** @param {Event} event */
function swallow(event) {
  event.preventDefault();
  event.stopPropagation();
}

/** @param {KeyboardEvent} event */
function mayRepeat({ key, target }) {
  if (!(target instanceof Element) || target !== pressedOn.get(key)) return false;
  if (target.matches("textarea")) return true;
  // A held space bar types in a field, and scrolls what is no control.
  if (key === " " && (target.matches(":read-write") || !target.matches(CONTROLS))) return true;
  return target.closest("[data-repeats]")?.getAttribute("data-repeats") === "";
}

/** @param {KeyboardEvent} event */
function onKeyDown(event) {
  if (event.key !== "Enter" && event.key !== " ") return;
  if (!event.repeat) pressedOn.set(event.key, event.target);
  else if (!mayRepeat(event)) swallow(event);
}

/** Space presses as it is let go, and by then another button may have the focus. @param {KeyboardEvent} event */
function onKeyUp(event) {
  if (event.key === " " && event.target !== pressedOn.get(" ")) event.preventDefault();
}

/** The second click of a double click would land on whatever replaced the first one's button. @param {MouseEvent} event */
function onClick(event) {
  const control = event.target instanceof Element && event.target.closest("button, .button");
  if (!control) return;
  const again = touched?.control === control && event.timeStamp - touched.time < QUICK_PAIR;
  touched = byTouch && event.detail > 0 ? { control, time: event.timeStamp } : null;
  const doubled = (event.detail === 2 || (again && touched)) && !control.closest("[data-repeats]");
  if (doubled || control.getAttribute("aria-disabled") === "true") swallow(event);
}

/** Such a key is the browser's, as Alt+← is. @param {KeyboardEvent} event */
export function isShortcut({ altKey, ctrlKey, metaKey }) {
  return altKey || ctrlKey || metaKey;
}

let [postponed, changed] = [false, false];

/** Watching where controls lie makes the browser lay the page out, which a large drawing leaves for later. */
export function postponeWatching() {
  postponed = true;
}

export function resumeWatching() {
  postponed = false;
  if (!changed) return;
  changed = false;
  keepClearOfControls();
  restNewcomers();
}

export function guardPresses() {
  addEventListener("keydown", onKeyDown, { capture: true });
  addEventListener("keyup", onKeyUp, { capture: true });
  addEventListener("click", onClick, { capture: true });
  addEventListener("pointerdown", ({ pointerType }) => {
    byTouch = pointerType === "touch";
  });
  // A tap that waited for a drawing comes before its layout.
  addEventListener("pointerdown", resumeWatching, { capture: true });
  guardTaps();
  watchForms();
  new MutationObserver((changes) => {
    // What is only read aloud moves no control.
    if (changes.every(({ target }) => target instanceof Element && target.matches(".unseen"))) return;
    changed = true;
    if (!postponed) resumeWatching();
  }).observe(document.body, {
    childList: true,
    subtree: true,
    attributeFilter: ["open", "aria-disabled", "data-pressable"],
  });
}
