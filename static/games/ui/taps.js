// A tap presses only what was there when the finger set off. A control that has just come, moved or
// changed is out of reach for a moment, and the tap goes to whatever lies under it.
//
// The whole page is watched, so a new control needs nothing.
// `data-pressable` makes anything a control. Within `data-live` things come unasked, even just after a press.

/** In milliseconds: the longest gap within a double tap. */
export const DOUBLE_TAP = 450;
/** How long it takes to see that something has changed, and to stop one's finger. */
const REACTION = 350;
/** What comes this soon after a press is taken for its answer, and is expected. */
const ANSWER = 1000;
/** Nobody aims at a page before it has been drawn. */
const FIRST_DRAWING = 2000;
/** In pixels: how far the taps of a pair lie apart, and how far a control may shift unnoticed. */
const FINGER = 16;
const AROUND = [-FINGER, 0, FINGER].flatMap((x) => [-FINGER, 0, FINGER].map((y) => [x, y]));

export const PRESSABLE = "button, a[href], summary, select, label:not(.field), [data-pressable]";

/** @type {WeakMap<Element, Animation>} */
const resting = new WeakMap();
/** @type {{x: number, y: number, until: number, seen: Map<Element, string>} | null} The latest tap, and what lay round it. */
let finger = null;
/** @type {Map<Element, number[]>} Where each control lay when the page last changed. */
let places = new Map();
let watchedFrom = 0;
let askedAt = Number.NEGATIVE_INFINITY;

/** The dialog in front, or else the page: all else is out of reach. */
export function foreground() {
  return [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
}

/** An animation needs no undoing, and `render` leaves it alone. @param {Element} control @param {number} time */
function rest(control, time) {
  if (!isResting(control)) resting.set(control, control.animate({ pointerEvents: ["none", "none"] }, time));
}

/** @param {Element | null} control */
function isResting(control) {
  return control !== null && resting.get(control)?.playState === "running";
}

/** Each control that can be pressed round a point, with its words. A countdown's figures do not count. @param {{x: number, y: number}} point */
function controlsRound({ x, y }) {
  /** @type {Map<Element, string>} */
  const found = new Map();
  for (const [across, down] of AROUND) {
    const control = document.elementFromPoint(x + across, y + down)?.closest(PRESSABLE);
    if (control && !control.matches("[aria-disabled=true]"))
      found.set(control, control.textContent?.replace(/\d/g, "") ?? "");
  }
  return found;
}

function restUnderFinger() {
  const left = finger ? finger.until - performance.now() : 0;
  if (!finger || left <= 0) return false;
  for (const [control, words] of controlsRound(finger)) {
    const meant =
      finger.seen.get(control) === words || (finger.seen.has(control) && control.closest("[data-repeats]"));
    if (!meant) rest(control, Math.min(left, DOUBLE_TAP));
  }
  return true;
}

/** @param {PointerEvent} event */
function onPointerDown({ clientX: x, clientY: y }) {
  restUnderFinger();
  const tap = { x, y, until: Number.POSITIVE_INFINITY, seen: controlsRound({ x, y }) };
  const watch = () => finger === tap && restUnderFinger() && requestAnimationFrame(watch);
  [finger, watchedFrom] = [tap, 0];
  requestAnimationFrame(watch);
}

/** A drag or a scroll is no tap. @param {PointerEvent} event */
function onPointerMove({ clientX, clientY }) {
  const down = finger?.until === Number.POSITIVE_INFINITY;
  if (finger && down && Math.hypot(clientX - finger.x, clientY - finger.y) > FINGER) finger = null;
}

function onPointerUp() {
  if (finger) finger.until = performance.now() + DOUBLE_TAP;
  restUnderFinger();
}

/** The browser may have aimed the click before its control came to rest. @param {MouseEvent} event */
function onClick(event) {
  const control = event.target instanceof Element ? event.target.closest(PRESSABLE) : null;
  if (event.detail > 0 && isResting(control)) {
    event.preventDefault();
    event.stopPropagation();
  } else if (control) noteAsking();
}

function noteAsking() {
  askedAt = performance.now();
}

/**
 * On the page, however it is scrolled or animated.
 * @param {Element | null} box @param {Map<Element, number[]>} known
 * @returns {number[]}
 */
function placeOf(box, known) {
  if (!(box instanceof HTMLElement)) return [0, 0];
  if (!known.has(box)) {
    const [x, y] = placeOf(box.offsetParent, known);
    known.set(box, [x + box.offsetLeft, y + box.offsetTop]);
  }
  return known.get(box) ?? [0, 0];
}

/** For whenever the page has changed. */
export function restNewcomers() {
  restUnderFinger();
  const [before, now] = [places, performance.now()];
  const [newcomers, known] = [/** @type {Element[]} */ ([]), new Map()];
  places = new Map();
  for (const control of foreground().querySelectorAll(PRESSABLE)) {
    if (control instanceof HTMLElement && !control.offsetWidth) continue;
    const [was, is] = [before.get(control), placeOf(control, known)];
    places.set(control, is);
    const stayed = was && Math.hypot(is[0] - was[0], is[1] - was[1]) <= FINGER;
    const expected = now < watchedFrom || (now - askedAt < ANSWER && !control.closest("[data-live]"));
    if (!stayed && !expected && isInSight(control)) newcomers.push(control);
  }
  // Afterwards, since each would have the page styled anew for the next one's place.
  for (const control of newcomers) rest(control, REACTION);
}

/** @param {Element} control */
function isInSight(control) {
  const { top, bottom } = control.getBoundingClientRect();
  return bottom > 0 && top < innerHeight;
}

export function guardTaps() {
  watchedFrom = performance.now() + FIRST_DRAWING;
  const first = { capture: true };
  addEventListener("pointerdown", onPointerDown, first);
  addEventListener("pointermove", onPointerMove, first);
  addEventListener("pointerup", onPointerUp, first);
  addEventListener("click", onClick, first);
  addEventListener("keydown", noteAsking, first);
  addEventListener("input", noteAsking, first);
  for (const end of ["pointercancel", "contextmenu"]) {
    addEventListener(end, () => {
      finger = null;
    });
  }
}
