// Which move is on show, and playing moves out. Live play, catching up and replay are one loop.

/** @import { GameEvent, Move, Table } from "../types.js" */
/** @import { Cue } from "./cues.js" */
/** @import { Feed } from "./feed.js" */

import { Refusal } from "../api.js";
import { recall } from "../memory.js";
import { sleep } from "../waits.js";
import { CUT, cuesOf, staged } from "./cues.js";
import { linesOf } from "./log.js";
import { Reading } from "./reading.js";
import { Spotlight } from "./spotlight.js";
import { hasMovedOn, isByViewer, isOnTheClock, isShortOfTime } from "./viewer.js";

/** With more moves than this waiting, the earlier ones go by unanimated. */
const LONGEST_ANIMATED = 12;
/** With more than this waiting, the viewer is catching up, and is spared all ceremony. */
const LONGEST_STAGED = 8;
/** The longest that another's story may keep the viewer from their choice. */
const LONGEST_LINGER = 1500;
/** How far back a table may look for each seat's latest turn. */
export const RECENT = 60;
const calm = matchMedia("(prefers-reduced-motion: reduce)");

/** With all together, that is a round. @param {Move} move */
export function opensTurn(move) {
  return move.events.some((event) => event.type === "turn");
}

export class Stage {
  /** @type {Move | null} The last move that has been played out. */
  settled = null;
  /** @type {{move: Move, told: GameEvent[]} | null} */
  playing = null;
  /** @type {"live" | "still" | "replay"} */
  mode = "live";
  /** Of a replay. */
  speed = 1;
  /** Of live play. */
  pace = recall("pace", 1);
  /** Something waits for the move on show to be read. */
  holding = false;
  /** The last move that had the stage, and did not merely go by in the background. */
  featured = 0;
  /** @type {{at: number, of: number} | null} How far it is through several moves picked out of the game. */
  reel = null;
  /** The pause that is going on is only for show. */
  #flourish = false;
  /** @type {Reading | null} Of the move that is playing, or was played last. */
  #reading = null;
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
    this.spotlight = new Spotlight(feed, table, changed);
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
    return this.mode === "live" && !this.playing && !this.holding && this.waiting === 0;
  }

  /** The last move whose dice have all landed. A ceremony gives its own away, and need not be waited out. */
  get decided() {
    const { move, told = [] } = this.playing ?? {};
    const landed =
      this.spotlight.ceremony && !move?.events.slice(told.length).some(({ type }) => type === "die");
    return (landed && move) || this.settled;
  }

  /** Whether all seats take their turns at once. */
  get together() {
    return this.table.together?.(this.feed.room) ?? false;
  }

  /** The speed that the viewer has chosen. */
  get tempo() {
    return this.mode === "live" ? this.pace : this.speed;
  }

  /** How much faster than usual things go. A backlog hurries only what is routine, and about others. */
  get haste() {
    const steady = this.mode !== "live" || this.#reading?.own || this.spotlight.held;
    return this.tempo * (steady ? 1 : 1 + Math.max(0, this.#backlog - 1) * 0.4);
  }

  /** With all together, only about one seat's share of the waiting moves will be played out. */
  get #backlog() {
    return this.waiting / (this.together ? this.feed.room.seats.length : 1);
  }

  /** Milliseconds until the move on show has been read. */
  get unread() {
    return this.#reading?.left(this.haste) ?? 0;
  }

  /** Play whatever is waiting. */
  advance() {
    if (this.holding || (this.playing && this.#givesWay) || (this.#flourish && this.#shortOfTime))
      this.#wake();
    if (this.mode !== "still" && !this.#running && this.waiting > 0) this.#run(() => this.#playOn());
  }

  /** @param {number} seq */
  show(seq) {
    const wanted = Math.max(1, Math.min(seq, this.feed.room.seq));
    [this.#reading, this.featured] = [null, wanted];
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

  /** To where the next turn or round begins, or the last one. @param {1 | -1} way */
  async stepTurn(way) {
    let seq = this.seq + way;
    while (seq > 1 && seq < this.feed.room.seq && !opensTurn(await this.feed.move(seq))) seq += way;
    return this.show(seq);
  }

  async replay() {
    if (this.waiting === 0) await this.show(1);
    this.#reading = null;
    this.mode = "replay";
    this.#run(() => this.#playOn());
  }

  /** These moves alone, each from the position before it. @param {number[]} seqs */
  playOnly(seqs) {
    const several = seqs.length > 1;
    this.mode = several ? "replay" : "still";
    return this.#run(async (dropped) => {
      for (const [index, seq] of seqs.entries()) {
        if (several && index > 0) await this.#wait(CUT.after / this.speed);
        await this.feed.load(seq - RECENT, seq);
        if (dropped()) return;
        this.reel = several ? { at: index + 1, of: seqs.length } : null;
        this.settled = this.feed.moves.get(seq - 1) ?? null;
        this.changed();
        if (several) await this.#wait(CUT.before / this.speed);
        if (!dropped()) await this.#playNext();
      }
    });
  }

  /** Starts the viewer's own throw. False if none waits. */
  letFly() {
    const { held } = this.spotlight;
    const waits = Boolean(held?.own && held.phase === "ready");
    if (waits) this.#wake();
    return waits;
  }

  /** Finish the move that is playing at once. One's own result then takes a second call to pass. */
  skip() {
    this.#skipping = this.playing !== null;
    if (!(this.playing && this.#reading?.own)) this.#reading = null;
    this.#wake();
    this.changed();
  }

  /** @param {(dropped: () => boolean) => Promise<void>} work */
  async #run(work) {
    const errand = ++this.#errand;
    const dropped = () => errand !== this.#errand;
    [this.playing, this.holding, this.reel, this.#flourish, this.#running] = [null, false, null, false, true];
    this.spotlight.clear();
    this.#wake();
    this.changed();
    try {
      await work(dropped);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      await sleep(1500);
    }
    if (dropped()) return;
    [this.#running, this.reel] = [false, null];
    if (this.waiting === 0) this.mode = "live";
    this.changed();
    this.advance();
  }

  async #playOn() {
    const errand = this.#errand;
    while (this.waiting > 0 && errand === this.#errand) {
      const next = await this.feed.move(this.seq + 1);
      if (errand !== this.#errand) return;
      await this.#hold(() => (this.#movedOn(this.seq) || this.inBackground(next) ? 0 : this.unread));
      if (errand !== this.#errand) return;
      if (this.inBackground(next)) {
        const [great] = this.#catchingUp ? [] : staged(next, this.table);
        if (great) this.spotlight.mention(great, next);
        this.settled = next;
        this.changed(next);
      } else await this.#playNext();
    }
  }

  /** Whether it takes effect at once, while the stage stays with another seat. @param {Move} move */
  inBackground(move) {
    if (!this.together || !this.settled || this.mode === "still") return false;
    const recent = [move, ...this.feed.backFrom(move.seq - 1, RECENT)];
    const view = { room: this.feed.room, live: this.mode === "live", recent };
    return this.table.inBackground?.(view) ?? false;
  }

  async #playNext() {
    const errand = this.#errand;
    const move = await this.feed.move(this.seq + 1);
    if (errand !== this.#errand) return;
    const playing = { move, told: /** @type {GameEvent[]} */ ([]) };
    const reading = new Reading(this.#isOwn(move));
    const story = () => linesOf(this.table, this.feed.room, playing.told).map((line) => line.sentence);
    [this.#reading, this.#skipping, this.featured] = [reading, false, move.seq];
    const thrower = this.mode === "live" && isByViewer(move, this.feed.room) ? move.seat : null;
    const plain = this.#catchingUp && !reading.own;
    for (const cue of cuesOf(move, this.table, thrower, calm.matches)) {
      this.playing = playing;
      if (cue.event) playing.told.push(cue.event);
      if (cue.event) reading.follow(story().join(" "));
      if (cue.highlight && !plain && (this.#hurried || this.#shortOfTime))
        this.spotlight.mention(cue.highlight, move);
      if (this.#skipping || this.#hurried || !this.settled) continue;
      await this.#perform(cue, move, plain);
      if (errand !== this.#errand) return;
    }
    this.spotlight.clear();
    this.#flourish = false;
    reading.end();
    if (!this.settled) this.#reading = null;
    [this.settled, this.playing] = [move, null];
    const asked = () => this.mode === "live" && this.waiting === 0 && this.feed.room.actions.length > 0;
    const lingers = () => asked() && this.table.fleeting?.(move, this.feed.room);
    const held = this.#hold(() => (lingers() ? (this.#reading?.left(this.haste, LONGEST_LINGER) ?? 0) : 0));
    this.changed(move);
    await held;
  }

  /** @param {Cue} cue @param {Move} move @param {boolean} plain Without any ceremony. */
  async #perform(cue, move, plain) {
    if (!cue.event && (plain || this.#shortOfTime)) return;
    this.#flourish = !cue.event;
    this.spotlight.show(plain ? { ...cue, held: undefined } : cue, move);
    this.changed();
    if (cue.time) await this.#wait(cue.time / (cue.event ? this.haste : this.tempo));
  }

  /** Whether the viewer made this move, or it did something to them. @param {Move} move */
  #isOwn(move) {
    const { you } = this.feed.room;
    if (this.mode !== "live" || this.#movedOn(move.seq)) return false;
    const touched = move.events.some((event) => you.includes(event.seat) && event.type !== "turn");
    const concerns = this.together ? you.includes(move.seat ?? -1) : touched;
    return isByViewer(move, this.feed.room) || (concerns && this.#backlog <= LONGEST_ANIMATED);
  }

  /** @param {number} seq */
  #movedOn(seq) {
    return this.mode === "live" && hasMovedOn(this.feed, seq);
  }

  get #shortOfTime() {
    return this.mode === "live" && isShortOfTime(this.feed.room);
  }

  get #catchingUp() {
    return document.hidden || (this.mode === "live" && this.#backlog > LONGEST_STAGED);
  }

  /** With all together, nothing but the viewer's own move keeps them from a choice. */
  get #givesWay() {
    return this.#askedTogether && !this.#reading?.own;
  }

  get #askedTogether() {
    return this.together && this.mode === "live" && this.feed.room.actions.length > 0;
  }

  get #hurried() {
    const behind =
      this.mode === "live" && this.#backlog > (isOnTheClock(this.feed.room) ? 1 : LONGEST_ANIMATED);
    return document.hidden || this.#givesWay || (behind && !this.#reading?.own);
  }

  /** Time to read, unless it would come off the viewer's clock. @param {() => number} left */
  async #hold(left) {
    const errand = this.#errand;
    const needless = () =>
      this.mode === "live" && (this.#hurried || isOnTheClock(this.feed.room) || this.#askedTogether);
    while (!needless() && left() >= 1) {
      if (!this.holding) queueMicrotask(() => this.changed());
      this.holding = true;
      await this.#wait(left());
      if (errand !== this.#errand) return;
    }
    this.holding = false;
  }

  /** @param {number} milliseconds */
  #wait(milliseconds) {
    return new Promise((resolve) => {
      this.#wake = () => resolve(null);
      setTimeout(this.#wake, milliseconds);
    });
  }
}
