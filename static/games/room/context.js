// What the parts of a room's page share.

/** @import { Client, Game, Invite, Room, Seat, Table } from "../types.js" */
/** @import { Feed } from "./feed.js" */
/** @import { Stage } from "./stage.js" */

import { boot } from "../boot.js";

/**
 * @typedef {object} Context
 * @property {Game} game
 * @property {Client} client
 * @property {Table} table
 * @property {Feed} feed
 * @property {Stage} stage
 * @property {Invite | null} invite
 * @property {() => void} redraw
 */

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

/** Two people face each other, with their ratings at stake. @param {Game} game @param {Room} room */
export function isContested(game, room) {
  const people = new Set(room.seats.map((seat) => seat.player).filter(Boolean));
  return game.head_to_head && people.size > 1;
}
