// Whom the table waits for in vain, and for how long.

/** @import { Feed } from "../feed.js" */

import { now } from "../../lib/boot.js";

/** In milliseconds. A program has no page, so whoever was never seen here is given time to move. */
const UNSEEN_FOR = 20_000;

/** @type {Set<number>} The players whose pages have been open while this one was. */
const seen = new Set();

/** The decisions of those who have gone. With a day for each, nobody is expected to stay. @param {Feed} feed */
export function deserted({ room, presence, connection }) {
  for (const player of presence.players) seen.add(player);
  if (room.options.clock === "daily" || connection.lost) return [];
  return room.decisions.filter(({ seat, asked_at }) => {
    const { player, stand_in } = room.seats[seat];
    if (!player || stand_in || room.you.includes(seat) || presence.players.includes(player)) return false;
    return seen.has(player) || now() - Date.parse(asked_at) > UNSEEN_FOR;
  });
}
