// The map being drawn.

/** @import { Json } from "../../games/lib/types.js" */
/** @import { Rows } from "../art/country.js" */

import { SheetDraft } from "../../games/drafts/draft.js";
import { quietly } from "../../games/drafts/storage.js";
import { recall } from "../../games/lib/memory.js";
import { around } from "../art/country.js";

/** @typedef {{name: string, rows: Rows}} Sheet */

export const MAX_SIDE = 26;

export class Draft extends SheetDraft {
  /** @param {Sheet} first @param {Json[]} saved The viewer's own maps. @param {() => void} changed */
  constructor(first, saved, changed) {
    super("map", sheetOf, first, changed);
    this.#adoptRelease1(first, saved);
    this.follow(saved);
  }

  /** @returns {Sheet} */
  get sheet() {
    return /** @type {Sheet} */ (super.sheet);
  }

  get columns() {
    return this.sheet.rows[0].length;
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

  /**
   * Release 1 kept one history of every map that was opened, with an id in each step and no
   * revision. Each map's steps become a draft of their own.
   * @param {Sheet} first @param {Json[]} saved
   */
  #adoptRelease1(first, saved) {
    const kept = recall("draft", /** @type {{history: Json[], at: number} | null} */ (null));
    if (!kept) return;
    const starts = kept.history.flatMap(({ id }, at) => (at && id === kept.history[at - 1].id ? [] : [at]));
    starts.forEach((start, run) => {
      const { id } = kept.history[start];
      const history = kept.history.slice(start, starts[run + 1]).map(sheetOf);
      const open = kept.at - start in history;
      const origin = id ? saved.find((map) => map.id === id) : first;
      // If the saved map is not among the steps, it may be newer, and revision 0 makes Save ask.
      const base = history.find((sheet) => origin && this.same(sheet, origin)) ?? null;
      const revision = (base && /** @type {Json} */ (origin).revision) ?? 0;
      this.adopt({ history, at: open ? kept.at - start : history.length - 1, id, revision, base }, open);
    });
    if (!this.keeping.failing) quietly(() => localStorage.removeItem("korchma:draft"));
  }
}

/** @param {Json} map @returns {Sheet} */
export function sheetOf({ name, rows }) {
  return { name: name.trim(), rows: squared(rows) };
}

/** @param {Rows} rows @returns {Rows} */
function squared(rows, columns = Math.max(...rows.map((row) => row.length)), height = rows.length) {
  return Array.from({ length: height }, (_, row) =>
    Array.from({ length: columns }, (_, column) => rows[row]?.[column] ?? null),
  );
}
