// A game's big moments: marked on the timeline, jumped between, and strung together as about a minute.

/** @import { Highlight, Move, TableView } from "../../lib/types.js" */
/** @import { Feed } from "../feed.js" */
/** @import { Stage } from "../stage/stage.js" */

import { CUT, cuesOf, GREAT, STAGED } from "../stage/cues.js";

/** @typedef {Highlight & {seq: number}} PlacedHighlight */

/** In milliseconds: the whole reel, and a guess at a moment that has not been fetched, by its weight. */
const REEL = 60_000;
const guess = (/** @type {PlacedHighlight} */ { weight }) => (weight >= STAGED ? 7500 : 5000);
/** How far back the moves that led up to a moment are looked for. */
const LEAD_IN = 30;

export class Highlights {
  /** @type {Map<number, PlacedHighlight>} The weightiest of each move. */
  #found = new Map();
  /** All up to this move are known. */
  #until = 0;
  /** @type {Promise<void> | null} */
  #loading = null;

  /** @param {Feed} feed @param {Stage} stage @param {TableView} table @param {() => void} redraw */
  constructor(feed, stage, table, redraw) {
    this.feed = feed;
    this.stage = stage;
    this.table = table;
    this.redraw = redraw;
  }

  /** In order. In live play, they must not tell of dice that are still to land. */
  get great() {
    const { feed, stage } = this;
    this.#gather();
    const last = stage.mode === "live" ? stage.seq : feed.room.seq;
    const great = [...this.#found.values()].filter(({ seq, weight }) => weight >= GREAT && seq <= last);
    return great.sort((one, other) => one.seq - other.seq);
  }

  /** Those of the moves that are not in hand. */
  load() {
    this.#loading ??= this.#fetch().finally(() => {
      this.#loading = null;
    });
    return this.#loading;
  }

  /** To the next great one or the one before, which is then played out. @param {1 | -1} way */
  async jump(way) {
    await this.load();
    const { front } = this.stage;
    const highlight =
      way > 0 ? this.great.find(({ seq }) => seq > front) : this.great.findLast(({ seq }) => seq < front);
    if (highlight) this.stage.playOnly([highlight.seq]);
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

  /** @param {PlacedHighlight} highlight */
  #add(highlight) {
    if (highlight.weight > (this.#found.get(highlight.seq)?.weight ?? 0))
      this.#found.set(highlight.seq, highlight);
  }

  /** The last move, and the weightiest that fit. Each further one of a kind counts for less, the earliest least. */
  #best() {
    const last = this.feed.room.seq;
    /** @type {Record<string, number>} */
    const earlier = {};
    const ranked = [...this.#found.values()]
      .filter(({ seq }) => seq < last)
      .sort((one, other) => other.seq - one.seq)
      .map((highlight) => {
        earlier[highlight.kind] = (earlier[highlight.kind] ?? 0) + 1;
        return { highlight, worth: highlight.weight - earlier[highlight.kind] * 0.6 };
      })
      .sort((one, other) => other.worth - one.worth);
    let left = REEL * 0.85;
    const fitting = ranked.filter(({ highlight }) => {
      left -= guess(highlight);
      return left >= 0;
    });
    return [last, ...fitting.map(({ highlight }) => highlight.seq)];
  }

  /** Any time that is left goes to what the same players did just before. @param {number[]} chosen */
  #withLeadIns(chosen) {
    const { feed, table } = this;
    const time = (/** @type {Move} */ move) =>
      cuesOf(move, table, null, false).reduce((sum, cue) => sum + cue.time, CUT.before + CUT.after);
    const runs = chosen.map((seq) =>
      feed.backFrom(seq, LEAD_IN).filter((move, _, [peak]) => move.seat === peak.seat && move.seq > 1),
    );
    const reel = new Set(chosen);
    let left = runs.reduce((rest, [peak]) => rest - (peak ? time(peak) : 0), REEL);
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
