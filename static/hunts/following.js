// Whom each part of the table is about, and what each seat's latest turn held.

/** @import { Frame, GameEvent, Move } from "../games/types.js" */

import { mySeats } from "../games/room/context.js";

/** The opening move is nobody's. @param {Move | undefined} move @returns {number | null} */
export function moverOf(move) {
  return move && move.seq > 1 ? (move.seat ?? move.events[0]?.seat ?? null) : null;
}

/** Whose scene has the panel: a player's own hunter, or else the one of the move on show. @param {Frame} frame */
export function followedSeat({ room, live, position, recent }) {
  const mine = live && position.to_act !== null ? mySeats(room).map((seat) => seat.seat) : [];
  if (mine.length === 0) return moverOf(recent[0]);
  return recent.map(moverOf).find((seat) => mine.includes(seat ?? -1)) ?? mine[0];
}

/** Whom the map keeps in sight: the viewer who has a choice, or else the last to move. @param {Frame} frame */
export function seatInSight({ actions, position, recent }) {
  return (actions.length > 0 ? null : moverOf(recent[0])) ?? position.to_act ?? 0;
}

/** Whose pawn and sheet are lit. @param {Frame} frame */
export function litSeat({ live, telling, position, recent }) {
  return live && !telling ? position.to_act : moverOf(recent[0]);
}

/** @param {GameEvent} event */
function opensScene({ type, cause }) {
  return ["walked", "set_out", "resigned"].includes(type) || cause === "healer";
}

/** A seat's moves since its latest scene opened, oldest first. @param {Frame} frame @param {number | null} seat */
export function latestTurn({ recent }, seat) {
  const own = recent.filter((move) => seat !== null && moverOf(move) === seat);
  const opening = own.findIndex((move) => move.events.some(opensScene));
  return own.slice(0, opening < 0 ? own.length : opening + 1).reverse();
}
