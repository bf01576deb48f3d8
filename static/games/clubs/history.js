// A club's past games and cups: the latest, which are live, and those that were asked for.

/** @import { Live } from "./live.js" */
/** @import { Club } from "./types.js" */

export class History {
  /** @type {Club["past_games"] | null} */
  #games = null;
  /** @type {Club["past_cups"] | null} */
  #cups = null;

  /** @param {Live<Club>} live */
  constructor(live) {
    this.live = live;
  }

  get games() {
    const latest = this.live.shown.past_games;
    const rows = merged(latest.rooms, this.#games?.rooms);
    const cursor = (this.#games ?? latest).next;
    const more = async () => {
      const { rooms, next } = await this.live.read("/games", { cursor });
      this.#games = { rooms: merged(rows, rooms), next };
      this.live.changed();
    };
    return { rows, more: cursor ? more : null };
  }

  get cups() {
    const latest = this.live.shown.past_cups;
    const rows = merged(latest.cups, this.#cups?.cups);
    const more = async () => {
      const older = await this.live.read("/cups", { offset: rows.length });
      this.#cups = { cups: merged(rows, older.cups), more: older.more };
      this.live.changed();
    };
    return { rows, more: (this.#cups ?? latest).more ? more : null };
  }
}

/** @template {{id: string}} T @param {T[]} newer @param {T[]} [older] */
function merged(newer, older = []) {
  return [...new Map([...newer, ...older].map((each) => [each.id, each])).values()];
}
