// What a room means for the viewer.

/** @import { Action, Listing, Position, Room, Seat } from "./types.js" */

import { boot } from "./boot.js";

/** @param {Listing | Room} room */
export function isMyTurn(room) {
  return !room.paused && room.waiting.some((seat) => room.you.includes(seat) && !room.seats[seat].stand_in);
}

/** @param {Room} room */
export function isHost(room) {
  return boot.me !== null && room.host?.id === boot.me.id;
}

/** The viewer's seats that are still in the game. @param {Room} room @returns {Seat[]} */
export function mySeats(room) {
  return room.seats.filter((seat) => room.you.includes(seat.seat) && !seat.resigned);
}

/** The one to show as theirs: still in the game, if any is. @param {Room} room @returns {number | undefined} */
export function ownSeat(room) {
  return mySeats(room)[0]?.seat ?? room.you[0];
}

/** At that position, which may be behind the room's. @param {Position} position */
export function isOver({ to_act, status }) {
  return to_act === null || status === "abandoned";
}

/** @param {Action} one @param {Action} other */
export function isSameAction(one, other) {
  return Object.keys({ ...one, ...other }).every((key) => one[key] === other[key]);
}

/**
 * The server says what the viewer may do, to the room or to one seat.
 * @param {Room} room @param {string} deed @param {number} [seat]
 */
export function can(room, deed, seat) {
  return (seat === undefined ? room.can : room.can_by_seat[seat]).includes(deed);
}
