// How a game ended, in a sentence.

/** @import { Room } from "../../lib/types.js" */

import { t } from "../../text/index.js";
import { nameInText } from "../../ui/widgets.js";
import { ruling } from "../people/match.js";

/** @param {Room} room */
export function verdict(room) {
  if (room.status === "abandoned")
    return ruling(room)?.verdict ?? t.room.endings[room.ending ?? ""] ?? t.room.closed;
  return room.winner === null ? t.ending.nobody : t.ending.wins(nameInText(room.seats[room.winner]));
}
