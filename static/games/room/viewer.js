// Where the viewer stands in live play: which moves are theirs, and whether their clock runs.

/** @import { Move, Room } from "../types.js" */
/** @import { Feed } from "./feed.js" */

import { now } from "../boot.js";

/** A clock with more than this left, in ms, is one of days, and loses nothing to a few seconds. */
const AMPLE_TIME = 3_600_000;

/** @param {Move | undefined} move @param {Room} room */
export function isByViewer(move, room) {
  if (!move || move.by === "bot" || move.by === "clock") return false;
  return room.you.includes(move.seat ?? -1);
}

/** Whether the viewer has made a later move, and so is done with this one. @param {Feed} feed @param {number} seq */
export function hasMovedOn({ moves, room }, seq) {
  for (let later = seq + 1; later <= room.seq; later++) {
    if (isByViewer(moves.get(later), room)) return true;
  }
  return false;
}

/** @param {Room} room */
export function isOnTheClock({ deadline, actions }) {
  return deadline !== null && actions.length > 0;
}

/** @param {Room} room */
export function isShortOfTime(room) {
  return isOnTheClock(room) && Date.parse(room.deadline ?? "") - now() < AMPLE_TIME;
}
