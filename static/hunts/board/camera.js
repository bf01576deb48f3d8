// Panning and zooming a map, by mouse, touch or buttons.

/** @import { Child } from "../../games/lib/dom.js" */
/** @import { Json } from "../../games/lib/types.js" */
/** @import { Box, Point } from "../art/country.js" */

import { h } from "../../games/lib/dom.js";
import { iconButton } from "../../games/ui/widgets.js";
import { HEX_WIDTH } from "../art/country.js";
import { t } from "../text/index.js";

/** The scale at which a hex has room for its figures, and the least at which a finger can hit it. */
const [LEGIBLE, TOUCHABLE] = [60 / HEX_WIDTH, 44 / HEX_WIDTH];
/** In pixels: how far a map that is followed may be drawn past its sides, out from under what lies on it. */
const OVERRUN = 24;
const CLOSEST = 2;
const SLOP = 8;

export class Camera {
  /** The last press turned into a drag, so its click means nothing. */
  dragged = false;
  /** Whether one finger or the left button pans. Two fingers and the other buttons always do. */
  pansFreely = true;
  #size = { width: 0, height: 0 };
  /** The map runs on below the view by this many pixels, where it may be covered. */
  #below = 0;
  #centre = { x: 0, y: 0 };
  /** @type {number | null} Null until the viewer zooms. */
  #chosenScale = null;
  #followed = "";
  /** @type {Box} */
  #box = { x: 0, y: 0, width: 1, height: 1 };
  /** How many hexes round the subject are kept in view. */
  #reach = 0;
  /** @type {Map<number, Point>} */
  #fingers = new Map();
  #travelled = 0;
  #redraw = () => {};

  get pinching() {
    return this.#fingers.size > 1;
  }

  /**
   * @param {object} sight
   * @param {Box} sight.box The whole map.
   * @param {Point & {reach: number} | null} sight.subject What to keep in view, close enough to touch, with so
   *   many hexes round it. Null shows it all.
   * @param {() => void} sight.redraw
   * @param {Child} [sight.under] What seldom changes. It is painted apart, and so not at each move.
   * @param {Child} [sight.over] HTML that lies on the map, and is placed in the map's own lengths.
   * @param {Json} attributes
   * @param {...Child} content
   */
  view({ box, subject, redraw, under, over }, attributes, ...content) {
    [this.#box, this.#redraw, this.#reach] = [box, redraw, subject?.reach ?? 0];
    const followed = JSON.stringify(subject);
    if (subject && this.#size.width && this.#followed !== followed) {
      this.#followed = followed;
      if (!this.#shows(subject, (Math.max(1.5, subject.reach) + 0.5) * HEX_WIDTH)) this.#centre = subject;
    }
    this.#clamp();
    const scale = this.#scale;
    const [x, y] = [
      this.#size.width / 2 - this.#centre.x * scale,
      this.#size.height / 2 - this.#centre.y * scale,
    ];
    const lens = {
      class: [this.#fingers.size && "held", scale < 0.9 * TOUCHABLE && "far-off"],
      style: { transform: `translate(${x}px, ${y}px) scale(${scale})` },
    };
    const measured = this.#size.width > 0;
    const sheets = [under, content].map((each) => each && h("svg", { "aria-hidden": "true" }, each));
    const drawing = h(
      "div",
      { mounted: (/** @type {HTMLElement} */ element) => this.#attach(element) },
      h("div.country", attributes, measured && h("div.lens", lens, sheets, over)),
    );
    const zoomButtons = h(
      "div.zoom",
      { "data-repeats": true },
      iconButton("plus", t.map.zoomIn, () => this.#zoom(1.35), { key: "in" }),
      iconButton("minus", t.map.zoomOut, () => this.#zoom(1 / 1.35), { key: "out" }),
      iconButton("fit", t.map.fit, () => this.#toggleWhole(), { key: "fit" }),
    );
    return [h("div.viewport", null, drawing), zoomButtons];
  }

  /** Brings a point into view, as for the keyboard's focus. @param {Point} point */
  reveal(point) {
    if (this.#fingers.size > 0 || this.#shows(point, HEX_WIDTH / 3)) return;
    this.#centre = point;
    this.#redraw();
  }

  /** Where the view's edge lies towards a point, in shares of its sides. Null if it is in sight. @param {Point} point */
  edgeTowards(point) {
    const [across, down] = [
      ((point.x - this.#centre.x) * this.#scale) / this.#size.width,
      ((point.y - this.#centre.y) * this.#scale) / (this.#size.height + 2 * this.#below),
    ];
    const far = 2 * Math.max(Math.abs(across), Math.abs(down));
    const above = (this.#centre.y - point.y) * this.#scale > this.#size.height / 2;
    return this.#size.width && (far > 1 || above)
      ? { across: 0.5 + across / far, down: 0.5 + down / far }
      : null;
  }

  /** Forgets the viewer's zoom, which was for another map. */
  reset() {
    [this.#chosenScale, this.#followed] = [null, ""];
  }

  get #whole() {
    return Math.min(CLOSEST / 1.6, this.#size.width / this.#box.width, this.#size.height / this.#box.height);
  }

  get #scale() {
    const fitting = Math.min(this.#size.width, this.#size.height) / ((2 * this.#reach + 1) * HEX_WIDTH);
    const close = this.#reach && Math.max(TOUCHABLE, Math.min(LEGIBLE, 1.08 * fitting));
    // A map that nearly fits is better seen whole.
    return Math.max(this.#whole, this.#chosenScale ?? (this.#whole > 0.85 * LEGIBLE ? 0 : close)) || 1;
  }

  #toggleWhole() {
    this.#chosenScale = this.#scale > this.#whole ? 0 : null;
    this.#followed = "";
    this.#redraw();
  }

  /** @param {number} by @param {Point} [about] From the middle of the view, in pixels. */
  #zoom(by, about = { x: 0, y: 0 }) {
    const before = this.#scale;
    this.#chosenScale = Math.min(CLOSEST, before * by);
    const shift = 1 / before - 1 / this.#scale;
    this.#centre = { x: this.#centre.x + about.x * shift, y: this.#centre.y + about.y * shift };
    this.#redraw();
  }

  /** @param {Point} point @param {number} margin */
  #shows({ x, y }, margin) {
    const reach = (/** @type {number} */ pixels) => pixels / 2 / this.#scale - margin;
    return (
      Math.abs(x - this.#centre.x) <= reach(this.#size.width) &&
      Math.abs(y - this.#centre.y) <= reach(this.#size.height)
    );
  }

  #clamp() {
    const { x, y, width, height } = this.#box;
    const overrun = this.#reach && this.#scale > this.#whole ? OVERRUN : 0;
    const within = (
      /** @type {number} */ value,
      /** @type {number} */ start,
      /** @type {number} */ length,
      /** @type {number} */ pixels,
    ) => {
      const half = Math.min(length, pixels / this.#scale) / 2;
      return Math.max(start + half, Math.min(start + length - half, value));
    };
    this.#centre = {
      x: within(this.#centre.x, x, width, this.#size.width - 2 * overrun),
      y: within(this.#centre.y, y, height, this.#size.height),
    };
  }

  /** @param {HTMLElement} element */
  #attach(element) {
    new ResizeObserver(() => {
      this.#size = { width: element.clientWidth, height: element.clientHeight };
      this.#below = (element.parentElement?.clientHeight ?? 0) - element.offsetTop - element.clientHeight;
      this.#followed = "";
      this.#redraw();
    }).observe(element);
    const fromMiddle = (/** @type {MouseEvent} */ event) => {
      const { x, y, width, height } = element.getBoundingClientRect();
      return { x: event.clientX - x - width / 2, y: event.clientY - y - height / 2 };
    };
    element.onwheel = (event) => {
      // With nothing left to zoom out of, the wheel scrolls the page.
      if (event.deltaY > 0 && this.#scale === this.#whole) return;
      event.preventDefault();
      this.#zoom(event.deltaY < 0 ? 1.15 : 1 / 1.15, fromMiddle(event));
    };
    element.onpointerdown = (event) => {
      if (!this.#fingers.size) [this.dragged, this.#travelled] = [false, 0];
      this.#fingers.set(event.pointerId, fromMiddle(event));
    };
    element.onpointermove = (event) => this.#drag(event, fromMiddle(event));
    for (const end of /** @type {const} */ (["pointerup", "pointercancel"])) {
      addEventListener(end, (event) => this.#fingers.delete(event.pointerId));
    }
  }

  /** @param {PointerEvent} event @param {Point} to */
  #drag(event, to) {
    const from = this.#fingers.get(event.pointerId);
    if (!from) return;
    const other = [...this.#fingers].find(([id]) => id !== event.pointerId)?.[1];
    this.#fingers.set(event.pointerId, to);
    this.#travelled += Math.hypot(to.x - from.x, to.y - from.y);
    if (this.#travelled < SLOP || !(this.pansFreely || other || event.buttons > 1)) return;
    this.dragged = true;
    const share = 1 / this.#fingers.size / this.#scale;
    this.#centre = {
      x: this.#centre.x - (to.x - from.x) * share,
      y: this.#centre.y - (to.y - from.y) * share,
    };
    const gap = (/** @type {Point} */ finger) =>
      other ? Math.hypot(finger.x - other.x, finger.y - other.y) || 1 : 1;
    if (other) this.#zoom(gap(to) / gap(from), other);
    this.#redraw();
  }
}
