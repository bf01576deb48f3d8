// What floats over the page, such as a toast, lies where it covers no control.

import { foreground, PRESSABLE } from "./taps.js";

const FLOATING = "body > #toasts:not(:empty), .overheard, .callout[role=alert]";
/** The masthead can wait, but for the way to a game that cannot. */
const CAN_WAIT = ".masthead :not(#next-game *)";
const STEP = 16;
const MARGIN = 4;

/** @param {DOMRect} one @param {DOMRect} other @param {number} lift Of the first. */
function overlap(one, other, lift) {
  const width = Math.min(one.right, other.right) - Math.max(one.left, other.left);
  const height = Math.min(one.bottom + lift, other.bottom) - Math.max(one.top + lift, other.top);
  return Math.max(0, width) * Math.max(0, height);
}

/** For whenever the page has changed. */
export function keepClearOfControls() {
  for (const floating of foreground().querySelectorAll(FLOATING)) {
    if (!(floating instanceof HTMLElement)) continue;
    // About its middle, since it may still be growing.
    const [{ x, y, width, height }, wide, high] = [
      floating.getBoundingClientRect(),
      floating.offsetWidth,
      floating.offsetHeight,
    ];
    const box = new DOMRect(x + (width - wide) / 2, y + (height - high) / 2, wide, high);
    const others = [...document.querySelectorAll(`${PRESSABLE}, input, textarea, ${FLOATING}`)]
      .filter((each) => !floating.contains(each) && !each.matches(CAN_WAIT))
      .map((each) => each.getBoundingClientRect());
    const covered = (/** @type {number} */ lift) =>
      others.reduce((area, other) => area + overlap(box, other, lift), 0);
    // Where it is, or else at an edge, or else wherever there is room.
    const lifts = [0, MARGIN - box.top, innerHeight - MARGIN - box.bottom];
    for (let lift = lifts[1]; lift < lifts[2]; lift += STEP) lifts.push(lift);
    const areas = lifts.map(covered);
    const lift = lifts[areas.indexOf(Math.min(...areas))];
    const lifted = Number.parseFloat(floating.style.translate.split(" ")[1] ?? "0");
    if (lift) floating.style.translate = `0 ${lifted + lift}px`;
  }
}
