// The two at the table: what the story calls them, and whether they share a screen.

/** @import { Room } from "../../games/lib/types.js" */

import { nameInText } from "../../games/ui/widgets.js";
import { nouns } from "../art/index.js";

/** Two who go by one name are told apart by their heroes. @param {Room} room @param {number} seat */
export function playerName({ seats }, seat) {
  const [own, other] = [seats[seat], seats[1 - seat]];
  return own.name === other.name ? nouns[own.character].name : nameInText(own);
}

/** Two people read this screen, and each has a hand to keep from the other. @param {Room} room */
export function isShared(room) {
  return room.you.length > 1 && room.status === "playing";
}
