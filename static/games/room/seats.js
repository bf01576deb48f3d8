// Who sat where when a move was made.

/** @import { Room, Seat } from "../lib/types.js" */

import { t } from "../text/index.js";

/** The room with the bots that latecomers have replaced since that move. @param {Room} room @param {number} seq @returns {Room} */
export function roomAt(room, seq) {
  /** @param {Seat} seat */
  const asItWas = (seat) => {
    const { former_bot: former } = seat;
    if (!former || seq > former.until) return seat;
    return { ...seat, bot: former.bot, name: former.name || t.room.aBot, player: null, mark: undefined };
  };
  return room.seats.some((seat) => seat.former_bot) ? { ...room, seats: room.seats.map(asItWas) } : room;
}
