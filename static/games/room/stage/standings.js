// Who is winning after each move. The socket brings the newest, and the rest are fetched when wanted.

/** @import { Json, Standing } from "../../lib/types.js" */
/** @import { Feed } from "../feed.js" */
/** @import { Stage } from "./stage.js" */

import { streaming } from "../../lib/boot.js";
import { recall } from "../../lib/memory.js";
import { sleep } from "../../lib/waits.js";
import { GREAT } from "./cues.js";

const PAGE = 200;
/** Moves that come fast get none of their own, so one of so many moves ago may stand in. */
const OLDEST = 40;
/** Each wait for those that are missing is this much longer than the last, within these bounds in ms. */
const [SLOWING, SHORTEST_WAIT, LONGEST_WAIT] = [1.5, 1000, 8000];

export class Standings {
  /** @type {Map<number, Standing>} */
  #known = new Map();
  #wait = 0;
  #asking = false;

  /** @param {Feed} feed @param {Stage} stage @param {() => void} redraw */
  constructor(feed, stage, redraw) {
    this.feed = feed;
    this.stage = stage;
    this.redraw = redraw;
  }

  /** Whether the room lets them be seen. */
  get open() {
    return !this.feed.room.hides_standing || this.feed.over;
  }

  get wanted() {
    return this.open && recall("bar", true);
  }

  /** Never of a move whose dice are still to land. It is `outdated` if something great has happened since. */
  get shown() {
    const seq = this.stage.decided?.seq ?? 0;
    let outdated = false;
    for (let at = seq; this.wanted && at > seq - OLDEST; at--) {
      const found = this.#known.get(at);
      if (found) return { ...found, outdated };
      outdated ||= this.feed.moves.get(at)?.highlights.some((each) => each.weight >= GREAT) ?? false;
    }
    return null;
  }

  /** @param {Json} message */
  receive({ type, seq, unit, standing }) {
    if (type === "standing") this.#known.set(seq, { unit, standing });
  }

  /** @param {{unit: Standing["unit"], standings: {seq: number, standing: number[]}[]}} page */
  learn({ unit, standings }) {
    for (const { seq, standing } of standings) this.#known.set(seq, { unit, standing });
  }

  /** Called whenever they are drawn. */
  async fetchMissing() {
    if (this.#asking || !this.#missing) return;
    const { feed, stage } = this;
    this.#asking = true;
    const { seq } = stage;
    // The socket brings the first move's unasked.
    await sleep(this.#wait || (seq === 1 && stage.mode === "live" ? SHORTEST_WAIT : 0));
    // While play goes on, the socket will bring the next.
    if (this.#missing && (stage.seq === seq || stage.mode !== "live")) {
      const after = Math.floor((stage.seq - 1) / PAGE) * PAGE;
      const page = await feed.call("GET", `/standings?after=${after}`).catch(() => null);
      if (page) this.learn(page);
      this.#wait = Math.min(LONGEST_WAIT, this.#wait * SLOWING);
    }
    this.#wait = Math.max(SHORTEST_WAIT, this.#missing ? this.#wait : 0);
    this.#asking = false;
    this.redraw();
  }

  get #missing() {
    const { seq, mode, current } = this.stage;
    // The review of a finished game fetches them all.
    const atRest = mode !== "live" || (current && (streaming || !this.feed.over));
    return this.wanted && atRest && !document.hidden && !this.#known.has(seq);
  }
}
