// The story so far, told from the events, a page at a time.

/** @import { Child, Sketch } from "../../lib/dom.js" */
/** @import { GameEvent, Move, Room, TableView } from "../../lib/types.js" */
/** @import { Context } from "../context.js" */

import { h } from "../../lib/dom.js";
import { isolated } from "../../text/format.js";
import { t } from "../../text/index.js";
import { button, named, nameOf, seatMark } from "../../ui/widgets.js";
import { roomAt } from "../seats.js";

const PAGE = 40;
const MOST_SHOWN = 3 * PAGE;

/** @typedef {{seat: number | null | undefined, dice: GameEvent[], sentence: string, event: GameEvent}} Line */

/**
 * Each sentence of a move, with the dice that led to it.
 * @param {TableView} table @param {Room} room @param {GameEvent[]} events
 */
export function linesOf(table, room, events) {
  /** @type {Line[]} */
  const lines = [];
  /** @type {GameEvent[]} */
  let dice = [];
  for (const event of events) {
    const sentence = event.type === "die" ? null : table.tell(event, room, events);
    if (event.type === "die") dice.push(event);
    if (!sentence) continue;
    lines.push({ seat: event.seat, dice, sentence, event });
    dice = [];
  }
  return lines;
}

/** A move's lines under the players whom they are about, the mover first.
 * @param {number | null} mover @param {Line[]} lines */
function passagesOf(mover, lines) {
  const passages = [{ seat: mover, lines: /** @type {Line[]} */ ([]) }];
  for (const line of lines) {
    const last = passages[passages.length - 1];
    if (line.seat === undefined || line.seat === last.seat) last.lines.push(line);
    else passages.push({ seat: line.seat, lines: [line] });
  }
  return passages;
}

/** A move as a screen reader should say it. @param {TableView} table @param {Room} room @param {Move} move */
export function spoken(table, room, move) {
  const passages = passagesOf(move.seat, linesOf(table, room, move.events)).map(({ seat, lines }, index) => {
    const sentences = lines.map(({ dice, sentence }) => {
      const names = dice.map((die) => table.smallDie(die).name).join(", ");
      return names ? `${t.log.rolled(names)} ${sentence}` : sentence;
    });
    const words = [index === 0 && decidedBy(room, move), ...sentences].filter(Boolean).join(" ");
    const name = seat === null ? "" : nameOf(room.seats[seat]);
    return !words || !name || words.startsWith(isolated(name)) ? words : `${name}: ${words}`;
  });
  return passages.filter(Boolean).join(" ");
}

/** @param {Room} room @param {Move} move */
function decidedBy(room, move) {
  if (move.by === "clock") return t.log.byClock;
  const seat = room.seats[move.seat ?? -1];
  const own = !seat || seat.bot || move.seq <= (seat.former_bot?.until ?? 0);
  return move.by === "bot" && !own ? t.log.byStandIn : "";
}

export class Log {
  #first = 1;
  #last = 0;
  /** What the log was last scrolled to. */
  #followed = "";
  /** Whether it stood at its end before this drawing. */
  #atEnd = true;
  /** @type {WeakMap<Move, {stamp: string, sketch: Sketch}>} */
  #entries = new WeakMap();

  /** @param {Context} context */
  constructor(context) {
    this.context = context;
  }

  draw() {
    const { feed, stage, table } = this.context;
    const { front } = stage;
    const shown = document.querySelector(".log");
    this.#atEnd = !shown || shown.scrollHeight - shown.scrollTop - shown.clientHeight < 12;
    this.#cover(front);
    const names = feed.room.seats.map((seat) => nameOf(seat));
    const company = `${feed.room.status} ${names}`;
    /** @type {Child[]} */
    const entries = [];
    let chapter = "";
    for (let seq = this.#first; seq <= this.#last; seq++) {
      const [before, move] = [feed.moves.get(seq - 1), feed.moves.get(seq)];
      const begun = (move && before && table.chapter?.(before)) || chapter;
      if (begun !== chapter) entries.push(h("li.chapter", { key: begun }, begun));
      chapter = begun;
      if (move) entries.push(this.#entry(move, seq === front, company));
    }
    const more = stage.mode !== "live" && this.#last < feed.room.seq;
    return h(
      "div.log.scroller",
      { tabindex: 0, role: "group", "aria-label": t.room.tabs.log },
      this.#first > 1 && button(t.log.earlier, () => this.#widen(-PAGE), { class: "plain", key: "earlier" }),
      h("ol", { class: table.chapter && "chaptered" }, entries),
      more && button(t.log.later, () => this.#widen(PAGE), { class: "plain", key: "later" }),
    );
  }

  /** After each drawing: keep the move on show in sight, unless the reader has scrolled away. */
  follow() {
    const { stage } = this.context;
    const [log, entry] = [document.querySelector(".log"), document.querySelector(".log [aria-current]")];
    if (!log) this.#followed = "";
    if (!(log instanceof HTMLElement && entry instanceof HTMLElement)) return;
    const live = `live ${log.clientHeight}`;
    const place = stage.mode === "live" ? live : `${entry.dataset.seq} ${entry.offsetHeight}`;
    if (place === this.#followed && (place !== live || !this.#atEnd)) return;
    this.#followed = place;
    const below = entry.offsetTop + entry.offsetHeight - log.scrollTop - log.clientHeight;
    if (below > 0) log.scrollTop += below + 8;
    else if (entry.offsetTop < log.scrollTop && place !== live) log.scrollTop = entry.offsetTop - 8;
  }

  /** @param {number} seq */
  #cover(seq) {
    if (seq === 0 || (seq >= this.#first && seq <= this.#last)) return;
    const next = seq > this.#last && seq <= this.#last + PAGE && this.#last > 0;
    // A long log slows every drawing, so it grows only while its reader has scrolled back.
    const kept = next && !this.#atEnd ? MOST_SHOWN : PAGE;
    this.#first = Math.max(next ? this.#first : 1, seq - kept);
    this.#last = seq;
    this.context.feed.load(this.#first, seq).then(this.context.redraw, () => {
      this.#last = 0;
    });
  }

  /** @param {number} by */
  async #widen(by) {
    const { feed, redraw } = this.context;
    const first = Math.max(1, this.#first + Math.min(0, by));
    const last = Math.min(feed.room.seq, this.#last + Math.max(0, by));
    await feed.load(first, last);
    [this.#first, this.#last] = [first, Math.max(last, this.#last)];
    redraw();
  }

  /** @param {Move} move @param {boolean} current @param {string} company What else it is drawn anew for. */
  #entry(move, current, company) {
    const { feed, stage, table } = this.context;
    const events = stage.playing?.move.seq === move.seq ? stage.playing.told : move.events;
    const stamp = `${events.length} ${current} ${company}`;
    const known = this.#entries.get(move);
    if (known?.stamp === stamp) return known.sketch;
    const room = roomAt(feed.room, move.seq);
    const lines = linesOf(table, room, events);
    const note = decidedBy(room, move);
    const drawLine = (/** @type {Line} */ { dice, sentence, event }) => {
      const pictures = dice.map((die) => table.smallDie(die).picture);
      return h(
        "span.line",
        { class: table.weight?.(event, events) },
        pictures.length > 0 && h("span.small-dice", null, pictures),
        `${sentence} `,
      );
    };
    const passages = passagesOf(move.seat, lines)
      .filter((passage, index) => passage.lines.length > 0 || (index === 0 && note))
      .map(({ seat, lines }, index) =>
        h(
          "span.passage",
          null,
          h(
            "span.who",
            null,
            seat !== null && [seatMark(seat), named(room.seats[seat])],
            index === 0 && h("span.seq", null, move.seq),
          ),
          index === 0 && note && h("em.line", null, note),
          lines.map(drawLine),
        ),
      );
    const entry = h(
      "button.entry",
      // The timeline is the keyboard's way through the moves.
      { type: "button", tabindex: -1, onclick: () => stage.show(move.seq) },
      passages,
    );
    const attributes = { key: move.seq, "data-seq": move.seq, "aria-current": current && "step" };
    const sketch = h("li", attributes, passages.length > 0 && entry);
    this.#entries.set(move, { stamp, sketch });
    return sketch;
  }
}
