// A game's big moments: marked on the timeline, jumped between, and strung together as about a minute.

/** @import { Highlight, Move, Table } from "../../lib/types.js" */
/** @import { Feed } from "../feed.js" */
/** @import { Stage } from "../stage/stage.js" */

import { CUT, cuesOf, GREAT, STAGED } from "../stage/cues.js";

/** @typedef {Highlight & {seq: number}} Mark */

/** In milliseconds: the whole reel, and a guess at a moment that has not been fetched, by its weight. */
const REEL = 60_000;
const guess = (/** @type {Mark} */ { weight }) => (weight >= STAGED ? 7500 : 5000);
/** How far back the moves that led up to a moment are looked for. */
const LEAD_IN = 30;

export class Highlights {
  /** @type {Map<number, Mark>} The weightiest of each move. */
  #found = new Map();
  /** All up to this move are known. */
  #until = 0;
  /** @type {Promise<void> | null} */
  #loading = null;

  /** @param {Feed} feed @param {Stage} stage @param {Table} table @param {() => void} redraw */
  constructor(feed, stage, table, redraw) {
    this.feed = feed;
    this.stage = stage;
    this.table = table;
    this.redraw = redraw;
  }

  /** In order. In live play, a mark must not tell of dice that are still to land. */
  get marks() {
    const { feed, stage } = this;
    this.#gather();
    const last = stage.mode === "live" ? stage.seq : feed.room.seq;
    const marks = [...this.#found.values()].filter(({ seq, weight }) => weight >= GREAT && seq <= last);
    return marks.sort((one, other) => one.seq - other.seq);
  }

  /** Those of the moves that are not in hand. */
  load() {
    this.#loading ??= this.#fetch().finally(() => {
      this.#loading = null;
    });
    return this.#loading;
  }

  /** To the next mark or the one before, which is then played out. @param {1 | -1} way */
  async jump(way) {
    await this.load();
    const { front } = this.stage;
    const mark =
      way > 0 ? this.marks.find(({ seq }) => seq > front) : this.marks.findLast(({ seq }) => seq < front);
    if (mark) this.stage.playOnly([mark.seq]);
    else this.stage.show(way > 0 ? this.feed.room.seq : 1);
  }

  async playReel() {
    const { feed, stage } = this;
    await this.load();
    const chosen = this.#best();
    for (const seq of chosen) await feed.load(seq - LEAD_IN, seq);
    stage.playOnly(this.#withLeadIns(chosen).sort((one, other) => one - other));
  }

  async #fetch() {
    const { feed } = this;
    this.#gather();
    while (feed.moves.has(this.#until + 1)) this.#until++;
    while (this.#until < feed.room.seq) {
      const page = await feed.call("GET", `/highlights?after=${this.#until}`);
      for (const each of page.highlights) this.#add(each);
      this.#until = page.until;
      this.redraw();
      if (!page.more) return;
    }
  }

  /** From the moves in hand. */
  #gather() {
    for (const { seq, highlights } of this.feed.moves.values()) {
      for (const each of highlights) this.#add({ seq, ...each });
    }
  }

  /** @param {Mark} mark */
  #add(mark) {
    if (mark.weight > (this.#found.get(mark.seq)?.weight ?? 0)) this.#found.set(mark.seq, mark);
  }

  /** The last move, and the weightiest that fit. Each further one of a kind counts for less, the earliest least. */
  #best() {
    const last = this.feed.room.seq;
    /** @type {Record<string, number>} */
    const earlier = {};
    const ranked = [...this.#found.values()]
      .filter(({ seq }) => seq < last)
      .sort((one, other) => other.seq - one.seq)
      .map((mark) => {
        earlier[mark.kind] = (earlier[mark.kind] ?? 0) + 1;
        return { mark, worth: mark.weight - earlier[mark.kind] * 0.6 };
      })
      .sort((one, other) => other.worth - one.worth);
    let left = REEL * 0.85;
    const fitting = ranked.filter(({ mark }) => {
      left -= guess(mark);
      return left >= 0;
    });
    return [last, ...fitting.map(({ mark }) => mark.seq)];
  }

  /** Any time that is left goes to what the same players did just before. @param {number[]} chosen */
  #withLeadIns(chosen) {
    const { feed, table } = this;
    const time = (/** @type {Move} */ move) =>
      cuesOf(move, table, null, false).reduce((sum, cue) => sum + cue.time, CUT.before + CUT.after);
    const runs = chosen.map((seq) =>
      feed.backFrom(seq, LEAD_IN).filter((move, _, [moment]) => move.seat === moment.seat && move.seq > 1),
    );
    const reel = new Set(chosen);
    let left = runs.reduce((rest, [moment]) => rest - (moment ? time(moment) : 0), REEL);
    for (let back = 1; back < LEAD_IN; back++) {
      for (const move of runs.map((run) => run[back])) {
        if (!move || reel.has(move.seq)) continue;
        left -= time(move);
        if (left < 0) return [...reel];
        reel.add(move.seq);
      }
    }
    return [...reel];
  }
}
