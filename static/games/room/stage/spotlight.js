// The held throw or the ceremony that is on show, and what is heard and felt with it.

/** @import { Ceremony, Held, Highlight, Move, TableView } from "../../lib/types.js" */
/** @import { Cue } from "./cues.js" */
/** @import { Feed } from "../feed.js" */

import { playSound, vibrate } from "../../lib/sounds.js";
import { roomAt } from "../seats.js";
import { PAUSES } from "./cues.js";

/** @typedef {Ceremony & Highlight & {key: string}} Shown */

export class Spotlight {
  /** @type {Held | null} */
  held = null;
  /** @type {Shown | null} It has the whole table, and play waits for it. */
  ceremony = null;
  /** @type {Shown | null} It has only the headline's place, and nothing waits for it. */
  ribbon = null;
  #ribbonTimer = 0;

  /** @param {Feed} feed @param {TableView} table @param {() => void} changed */
  constructor(feed, table, changed) {
    this.feed = feed;
    this.table = table;
    this.changed = changed;
  }

  /** @param {Cue} cue @param {Move} move */
  show({ held, highlight, sound }, move) {
    if (held?.own && held.phase === "landed" && this.held?.phase !== "landed") vibrate([30]);
    this.held = held ?? null;
    this.ceremony = highlight ? this.#begin(highlight, move) : null;
    playSound(sound ?? null);
  }

  clear() {
    this.held = this.ceremony = null;
  }

  /** @param {Highlight} highlight @param {Move} move */
  mention(highlight, move) {
    this.ribbon = this.#begin(highlight, move);
    clearTimeout(this.#ribbonTimer);
    this.#ribbonTimer = setTimeout(() => {
      this.ribbon = null;
      this.changed();
    }, PAUSES.ceremony);
  }

  /** @param {Highlight} highlight @param {Move} move @returns {Shown | null} */
  #begin(highlight, move) {
    const { room } = this.feed;
    const ceremony = this.table.ceremony?.(highlight, move.events[highlight.event], roomAt(room, move.seq));
    if (!ceremony) return null;
    playSound(ceremony.sound ?? null);
    if (room.you.includes(highlight.seat ?? -1)) vibrate([60, 50, 120]);
    return { ...highlight, ...ceremony, key: `${move.seq} ${highlight.event}` };
  }
}
