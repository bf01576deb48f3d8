// Everyone's chances over a game, or a lone player's turns to go. It is a slider for the replay.

/** @import { Child } from "../lib/dom.js" */
/** @import { ReviewContext } from "./types.js" */

import { h } from "../lib/dom.js";
import { t } from "../text/index.js";
import { isShortcut } from "../ui/presses.js";
import { named, nameOf, seatMark } from "../ui/widgets.js";
import { standingText } from "./amounts.js";
import { moveLink, storyOf } from "./moves.js";
import { textForm } from "./text-form.js";

/** The text form's most rows. */
const ROWS = 12;
/** The least share of the height in which a seat's mark fits. */
const ROOM_FOR_A_MARK = 0.12;
/** A finger that has gone this many pixels across is dragging, and not scrolling. */
const DRAG = 8;
const words = t.review.graph;

export class Graph {
  /** @type {number | null} The move that was asked for, which may be ahead of what has loaded. */
  #wanted = null;
  /** @type {number | null} Where a press began. */
  #pressedAt = null;
  #dragging = false;
  /** @type {Map<number, Child>} By the seat that lies lowest. */
  #drawings = new Map();
  #ceiling = 1;
  #figures;

  /** @param {ReviewContext} context */
  constructor(context) {
    this.context = context;
    const { review, standings } = context;
    if (review.unit === "turns")
      this.#ceiling = 10 * Math.ceil(Math.max(1, ...standings.map(([turns]) => turns)) / 9.5);
    this.#figures = this.#textForm();
  }

  /** @param {number} chosen */
  draw(chosen) {
    const { review, standings, stage, feed } = this.context;
    const [last, title] = [standings.length, words.titles[review.unit]];
    const seq = Math.max(1, Math.min(last, this.#wanted ?? stage.front));
    const readings = feed.room.seats.map((seat) => ({ seat, text: this.#reading(seq, seat.seat) }));
    const spoken = readings.map(({ seat, text }) => `${nameOf(seat)} ${text}`).join(", ");
    const slider = {
      role: "slider",
      tabindex: 0,
      "aria-label": title,
      "aria-valuemin": 1,
      "aria-valuemax": last,
      "aria-valuenow": seq,
      "aria-valuetext": `${t.moveNumber(seq)}: ${spoken}`,
      onkeydown: (/** @type {KeyboardEvent} */ event) => this.#stepByKey(event, seq),
      onclick: (/** @type {MouseEvent} */ event) => this.#stepTo(event),
      onpointerdown: (/** @type {PointerEvent} */ { clientX }) => {
        [this.#pressedAt, this.#dragging] = [clientX, false];
      },
      onpointermove: (/** @type {PointerEvent} */ event) => this.#drag(event),
    };
    if (!this.#drawings.has(chosen)) this.#drawings.set(chosen, this.#drawing(chosen));
    const scale = [1, 0.5, 0].map((share) =>
      review.unit === "chance" ? `${share * 100}%` : share * this.#ceiling,
    );
    keepInPlace();
    return h(
      "figure.chances",
      null,
      h("figcaption", null, h("b", null, title), " ", h("small", null, words.hint)),
      h(
        "div.plot",
        null,
        h(
          "div.scale",
          { "aria-hidden": "true" },
          scale.map((each) => h("span", null, each)),
        ),
        h(
          "div.field-of-play",
          slider,
          this.#drawings.get(chosen),
          h("i.cursor", { vars: { x: this.#across(seq) } }),
        ),
      ),
      h(
        "p.tags",
        null,
        readings.map(({ seat, text }) =>
          h("span.seat-label", null, seatMark(seat.seat), named(seat), h("b", null, text)),
        ),
        h("span.pins", { "aria-hidden": "true" }, h("i.pin.mistake"), words.mistake, h("i.pin"), words.throw),
      ),
      h("div.on-show", null, moveLink(this.context, seq, storyOf(this.context, seq))),
      this.#figures,
    );
  }

  /** A latecomer has no standing before they join. @param {number} seq @param {number} seat */
  #reading(seq, seat) {
    const standing = this.context.standings[seq - 1][seat];
    return standing === undefined ? "—" : standingText(standing, this.context.review.unit);
  }

  /** From 0 to 1. @param {number} seq */
  #across(seq) {
    return (seq - 1) / Math.max(1, this.context.standings.length - 1);
  }

  /** Bands that lie on one another, the chosen seat's lowest so that the scale reads as theirs. @param {number} chosen */
  #drawing(chosen) {
    const { review, standings } = this.context;
    const order = [chosen, ...review.seats.map(({ seat }) => seat).filter((seat) => seat !== chosen)];
    const share = (/** @type {number[]} */ standing, /** @type {number} */ seat) =>
      (standing[seat] ?? 0) / this.#ceiling;
    const point = (/** @type {number} */ height, /** @type {number} */ index) =>
      `${(this.#across(index + 1) * 1000).toFixed(1)} ${(100 - height * 100).toFixed(1)}`;
    let floor = standings.map(() => 0);
    const bands = order.map((seat) => {
      const [below, above] = [floor, floor.map((height, index) => height + share(standings[index], seat))];
      floor = above;
      const edge = `M${above.map(point).join("L")}`;
      const area = `${edge}L${below.map(point).reverse().join("L")}Z`;
      const roomy = standings.findIndex((standing) => share(standing, seat) >= ROOM_FOR_A_MARK);
      const place = { x: this.#across(roomy + 1), y: (below[roomy] + above[roomy]) / 2 };
      const attributes = { key: seat, class: [`seat-${seat}`, seat === chosen && "chosen"] };
      return {
        shape: h("g", attributes, h("path.band", { d: area }), h("path.brink", { d: edge })),
        mark: roomy >= 0 && order.length > 1 && h("span.band-mark", { vars: place }, seatMark(seat)),
      };
    });
    const pin =
      (/** @type {string} */ kind) =>
      (/** @type {{seq: number}} */ { seq }) =>
        h("i.pin", { class: kind, vars: { x: this.#across(seq), y: share(standings[seq - 1], chosen) } });
    const { mistakes, throws } = review.seats[chosen];
    return [
      h(
        "svg",
        { viewBox: "0 0 1000 100", preserveAspectRatio: "none", "aria-hidden": "true" },
        bands.map(({ shape }) => shape),
        h("path.halfway", { d: "M0 50H1000" }),
      ),
      bands.map(({ mark }) => mark),
      throws.map(pin("")),
      mistakes.map(pin("mistake")),
    ];
  }

  #textForm() {
    const { standings, feed } = this.context;
    const { seats } = feed.room;
    const count = Math.min(ROWS, standings.length);
    const rows = Array.from({ length: count }, (_, row) => {
      const seq = 1 + Math.round((row * (standings.length - 1)) / Math.max(1, count - 1));
      return [seq, ...seats.map(({ seat }) => this.#reading(seq, seat))];
    });
    return textForm([words.move, ...seats.map(named)], rows);
  }

  /** @param {KeyboardEvent} event @param {number} seq */
  #stepByKey(event, seq) {
    const last = this.context.standings.length;
    const leap = Math.ceil(last / 10);
    /** @type {Record<string, number>} */
    const steps = {
      ArrowLeft: -1,
      ArrowDown: -1,
      ArrowRight: 1,
      ArrowUp: 1,
      PageDown: -leap,
      PageUp: leap,
      Home: -last,
      End: last,
    };
    if (!steps[event.key] || isShortcut(event)) return;
    event.preventDefault();
    this.#show((this.#wanted ?? seq) + steps[event.key]);
  }

  /** @param {PointerEvent} event */
  #drag(event) {
    if (!event.buttons) this.#pressedAt = null;
    if (this.#pressedAt === null) return;
    this.#dragging ||= Math.abs(event.clientX - this.#pressedAt) > DRAG;
    if (this.#dragging) this.#stepTo(event);
  }

  /** @param {MouseEvent} event */
  #stepTo({ clientX, currentTarget }) {
    const field = /** @type {HTMLElement} */ (currentTarget);
    const { left, width } = field.getBoundingClientRect();
    field.focus({ preventScroll: true });
    this.#show(1 + Math.round(((clientX - left) / width) * (this.context.standings.length - 1)));
  }

  /** @param {number} seq */
  async #show(seq) {
    const { stage, standings, redraw } = this.context;
    const wanted = Math.max(1, Math.min(standings.length, seq));
    this.#wanted = wanted;
    await stage.show(wanted);
    if (this.#wanted === wanted) this.#wanted = null;
    redraw();
  }
}

/** The table above changes height from move to move, and Safari would let the graph slide from under the finger. */
function keepInPlace() {
  const field = document.activeElement;
  if (!field?.matches(".field-of-play")) return;
  const { top } = field.getBoundingClientRect();
  // Once the page has been drawn.
  queueMicrotask(() => {
    const moved = field.getBoundingClientRect().top - top;
    if (field.isConnected && moved) scrollBy({ top: moved, behavior: "instant" });
  });
}
