// Panning and zooming a map, by mouse, touch or buttons.

/** @import { Child } from "../../games/lib/dom.js" */
/** @import { Json } from "../../games/lib/types.js" */
/** @import { Box, Point } from "../art/country.js" */

import { h } from "../../games/lib/dom.js";
import { iconButton } from "../../games/ui/widgets.js";
import { HEX_WIDTH } from "../art/country.js";
import { t } from "../text/index.js";

/** The scale at which a hex is wide enough for a finger. */
const TOUCHABLE = 50 / HEX_WIDTH;
const CLOSEST = 2;
const SLOP = 8;

export class Camera {
  /** The last press turned into a drag, so its click means nothing. */
  dragged = false;
  /** Whether one finger or the left button pans. Two fingers and the other buttons always do. */
  pansFreely = true;
  #size = { width: 0, height: 0 };
  #centre = { x: 0, y: 0 };
  /** @type {number | null} Null until the viewer zooms. */
  #chosenScale = null;
  #followed = "";
  /** @type {Box} */
  #box = { x: 0, y: 0, width: 1, height: 1 };
  #least = 0;
  /** @type {Map<number, Point>} */
  #fingers = new Map();
  #travelled = 0;
  #redraw = () => {};

  get pinching() {
    return this.#fingers.size > 1;
  }

  /**
   * @param {Box} box The whole map.
   * @param {Point | null} subject What to keep in view, close enough to touch. Null shows it all.
   * @param {() => void} redraw
   * @param {Json} attributes
   * @param {...Child} content
   */
  view(box, subject, redraw, attributes, ...content) {
    [this.#box, this.#redraw, this.#least] = [box, redraw, subject ? TOUCHABLE : 0];
    if (subject && this.#size.width && this.#followed !== `${subject.x} ${subject.y}`) {
      this.#followed = `${subject.x} ${subject.y}`;
      this.#bringIntoView(subject);
    }
    this.#clamp();
    const scale = this.#scale;
    const [x, y] = [
      this.#size.width / 2 - this.#centre.x * scale,
      this.#size.height / 2 - this.#centre.y * scale,
    ];
    const lens = {
      class: this.#fingers.size && "held",
      vars: { lens: `translate(${x}px, ${y}px) scale(${scale})` },
    };
    const drawing = h("svg.country", attributes, this.#size.width > 0 && h("g.lens", lens, content));
    const zoomButtons = h(
      "div.zoom",
      { "data-repeats": true },
      iconButton("plus", t.map.zoomIn, () => this.#zoom(1.35), { key: "in" }),
      iconButton("minus", t.map.zoomOut, () => this.#zoom(1 / 1.35), { key: "out" }),
      iconButton("fit", t.map.fit, () => this.#toggleWhole(), { key: "fit" }),
    );
    return [
      h("div.viewport", { mounted: (/** @type {HTMLElement} */ element) => this.#attach(element) }, drawing),
      zoomButtons,
    ];
  }

  /** Forgets the viewer's zoom, which was for another map. */
  reset() {
    [this.#chosenScale, this.#followed] = [null, ""];
  }

  get #whole() {
    return Math.min(CLOSEST / 1.6, this.#size.width / this.#box.width, this.#size.height / this.#box.height);
  }

  get #scale() {
    return Math.max(this.#whole, this.#chosenScale ?? this.#least) || 1;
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

  /** @param {Point} subject */
  #bringIntoView(subject) {
    const reach = (/** @type {number} */ pixels) => Math.max(0, pixels / 2 / this.#scale - 2 * HEX_WIDTH);
    const far =
      Math.abs(subject.x - this.#centre.x) > reach(this.#size.width) ||
      Math.abs(subject.y - this.#centre.y) > reach(this.#size.height);
    if (far) this.#centre = { ...subject };
  }

  #clamp() {
    const { x, y, width, height } = this.#box;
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
      x: within(this.#centre.x, x, width, this.#size.width),
      y: within(this.#centre.y, y, height, this.#size.height),
    };
  }

  /** @param {HTMLElement} element */
  #attach(element) {
    new ResizeObserver(() => {
      this.#size = { width: element.clientWidth, height: element.clientHeight };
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
