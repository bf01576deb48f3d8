// The map being drawn: its history, kept in this browser so that a reload loses nothing.

/** @import { Rows } from "../country.js" */

import { recall, remember } from "../../games/memory.js";
import { around } from "../country.js";

/** @typedef {{id: string | null, name: string, rows: Rows}} Sheet `id` is the saved map that it edits. */

export const MAX_SIDE = 26;
const LONGEST_HISTORY = 60;
const KEY = "draft";

export class Draft {
  /** @param {Sheet} first @param {() => void} changed */
  constructor(first, changed) {
    const kept = recall(KEY, { history: [{ ...first, rows: squared(first.rows) }], at: 0 });
    /** @type {Sheet[]} */
    this.history = kept.history;
    this.at = kept.at;
    this.changed = changed;
  }

  get sheet() {
    return this.history[this.at];
  }

  get columns() {
    return this.sheet.rows[0].length;
  }

  /** @param {Partial<Sheet>} changes @param {boolean} [continuing] It is part of the last step. */
  change(changes, continuing = false) {
    const next = { ...this.sheet, ...changes };
    const earlier = this.history.slice(0, continuing ? this.at : this.at + 1);
    this.history = [...earlier, next].slice(-LONGEST_HISTORY);
    this.#goTo(this.history.length - 1);
  }

  /** @param {Sheet} sheet */
  open({ id, name, rows }) {
    this.change({ id, name, rows: squared(rows) });
  }

  /** @param {string} id */
  savedAs(id) {
    this.change({ id }, true);
  }

  /** @param {1 | -1} way */
  travel(way) {
    if (this.history[this.at + way]) this.#goTo(this.at + way);
  }

  /** Returns whether anything changed. @param {number[][]} places @param {string | null} terrain @param {boolean} continuing */
  paint(places, terrain, continuing) {
    if (places.every(([column, row]) => this.sheet.rows[row][column] === terrain)) return false;
    const rows = this.sheet.rows.map((row) => [...row]);
    for (const [column, row] of places) rows[row][column] = terrain;
    this.change({ rows }, continuing);
    return true;
  }

  /** Every place that joins this one through the same terrain. @param {number} column @param {number} row */
  region(column, row) {
    const { rows } = this.sheet;
    const found = new Map([[`${column} ${row}`, [column, row]]]);
    for (const place of found.values()) {
      for (const [x, y] of around(place[0], place[1])) {
        if (rows[y]?.[x] === rows[row][column]) found.set(`${x} ${y}`, [x, y]);
      }
    }
    return [...found.values()];
  }

  /** @param {number} columns @param {number} height */
  resize(columns, height) {
    this.change({ rows: squared(this.sheet.rows, columns, height) });
  }

  /** @param {number} at */
  #goTo(at) {
    this.at = at;
    remember(KEY, { history: this.history, at });
    this.changed();
  }
}

/** @param {Rows} rows @returns {Rows} */
function squared(rows, columns = Math.max(...rows.map((row) => row.length)), height = rows.length) {
  return Array.from({ length: height }, (_, row) =>
    Array.from({ length: columns }, (_, column) => rows[row]?.[column] ?? null),
  );
}
