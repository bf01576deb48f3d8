// Which move is on show, and playing moves out. Live play, catching up and replay are one loop.

/** @import { GameEvent, Move, Table } from "../types.js" */
/** @import { Feed } from "./feed.js" */

import { Refusal } from "../api.js";
import { playSound } from "../sounds.js";

/** With more moves than this waiting, the earlier ones go by unanimated. */
const LONGEST_ANIMATED = 12;
const REST_BETWEEN_MOVES = 450;
const calm = matchMedia("(prefers-reduced-motion: reduce)");

export class Stage {
  /** @type {Move | null} The last move that has been played out. */
  settled = null;
  /** @type {{move: Move, told: GameEvent[]} | null} */
  playing = null;
  /** @type {"live" | "still" | "replay"} */
  mode = "live";
  speed = 1;
  /** Each new errand makes the one before it stop. */
  #errand = 0;
  #running = false;
  #skipping = false;
  #wake = () => {};

  /** @param {Feed} feed @param {Table} table @param {(settled?: Move) => void} changed */
  constructor(feed, table, changed) {
    this.feed = feed;
    this.table = table;
    this.changed = changed;
  }

  get seq() {
    return this.settled?.seq ?? 0;
  }

  /** The move that is playing, or else the last one played. */
  get front() {
    return this.playing?.move.seq ?? this.seq;
  }

  get waiting() {
    return this.feed.room.seq - this.seq;
  }

  /** It shows the game as it stands, with nothing left to play out. */
  get current() {
    return this.mode === "live" && !this.playing && this.waiting === 0;
  }

  /** How much faster than usual things go. */
  get haste() {
    return this.mode === "live" ? 1 + Math.max(0, this.waiting - 1) * 0.6 : this.speed;
  }

  /** Play whatever is waiting. */
  advance() {
    if (this.mode !== "still" && !this.#running && this.waiting > 0) this.#run(() => this.#playOn());
  }

  /** @param {number} seq */
  show(seq) {
    const wanted = Math.max(1, Math.min(seq, this.feed.room.seq));
    this.mode = wanted === this.feed.room.seq ? "live" : "still";
    return this.#run(async (dropped) => {
      const move = await this.feed.move(wanted);
      if (!dropped()) this.settled = move;
    });
  }

  /** One move on, played out. A move that is still playing counts as seen. */
  step() {
    this.settled = this.playing?.move ?? this.settled;
    if (this.waiting === 0) return this.show(this.seq);
    this.mode = "still";
    return this.#run(() => this.#playNext());
  }

  /** To where the next turn begins, or the last one. @param {1 | -1} way */
  async stepTurn(way) {
    let seq = this.seq + way;
    const opensTurn = (/** @type {Move} */ move) => move.events.some((event) => event.type === "turn");
    while (seq > 1 && seq < this.feed.room.seq && !opensTurn(await this.feed.move(seq))) seq += way;
    return this.show(seq);
  }

  async replay() {
    if (this.waiting === 0) await this.show(1);
    this.mode = "replay";
    this.#run(() => this.#playOn());
  }

  /** Finish the move that is playing at once. */
  skip() {
    this.#skipping = this.playing !== null;
    this.#wake();
  }

  /** @param {(dropped: () => boolean) => Promise<void>} work */
  async #run(work) {
    const errand = ++this.#errand;
    const dropped = () => errand !== this.#errand;
    [this.playing, this.#running] = [null, true];
    this.#wake();
    this.changed();
    try {
      await work(dropped);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      await new Promise((resolve) => setTimeout(resolve, 1500));
    }
    if (dropped()) return;
    this.#running = false;
    if (this.waiting === 0) this.mode = "live";
    this.changed();
    this.advance();
  }

  async #playOn() {
    const errand = this.#errand;
    while (this.waiting > 0 && errand === this.#errand) {
      await this.#playNext();
      if (this.waiting > 0 && errand === this.#errand) await this.#wait(REST_BETWEEN_MOVES);
    }
  }

  async #playNext() {
    const errand = this.#errand;
    const move = await this.feed.move(this.seq + 1);
    const playing = { move, told: /** @type {GameEvent[]} */ ([]) };
    this.#skipping = false;
    for (const event of move.events) {
      if (errand !== this.#errand) return;
      this.playing = playing;
      playing.told.push(event);
      if (this.#skipping || this.#hurried || !this.settled) continue;
      playSound(this.table.sound(event));
      this.changed();
      if (!calm.matches) await this.#wait(this.table.beat(event, move.events[playing.told.length]));
    }
    if (errand !== this.#errand) return;
    [this.settled, this.playing] = [move, null];
    this.changed(move);
  }

  get #hurried() {
    return document.hidden || (this.mode === "live" && this.waiting > LONGEST_ANIMATED);
  }

  /** @param {number} milliseconds */
  async #wait(milliseconds) {
    if (!milliseconds || (this.#hurried && this.mode === "live")) return;
    await new Promise((resolve) => {
      this.#wake = () => resolve(null);
      setTimeout(this.#wake, milliseconds / this.haste);
    });
  }
}
