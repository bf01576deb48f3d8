// The two at the table: what the story calls them, and what this browser does for its own.

/** @import { Action, Room } from "../../games/lib/types.js" */

import { recall } from "../../games/lib/memory.js";
import { isolated } from "../../games/text/format.js";
import { nameOf, preference } from "../../games/ui/widgets.js";
import { nouns } from "../art/index.js";
import { t } from "../text/index.js";

/** Two who go by one name are told apart by their heroes. @param {Room} room @param {number} seat */
export function playerName({ seats }, seat) {
  const [own, other] = [seats[seat], seats[1 - seat]];
  return own.name === other.name ? nouns[own.character].name : isolated(nameOf(own));
}

/** Two people read this screen, and each has a hand to keep from the other. @param {Room} room */
export function isShared(room) {
  return room.you.length > 1 && room.status === "playing";
}

/**
 * A pass that comes by itself shows that there was nothing to play, so against a person it is a
 * setting of its own.
 */
const AUTO_PASS = {
  bot: { key: "autoPass", usual: true },
  person: { key: "autoPassAgainstPeople", usual: false },
};

/** A stand-in counts as its player, who may be watching. @param {Room} room @returns {Action | null} */
export function automaticPass({ actions, seats, you }) {
  if (you.length !== 1 || actions.length !== 1 || actions[0].type !== "pass") return null;
  const { key, usual } = AUTO_PASS[seats[1 - you[0]].bot ? "bot" : "person"];
  return recall(key, usual) ? actions[0] : null;
}

/** @param {() => void} redraw */
export function autoPassSettings(redraw) {
  return Object.entries(AUTO_PASS).map(([rival, { key, usual }]) => {
    const [label, hint] = t.autoPass[rival];
    return preference(label, key, usual, redraw, hint);
  });
}
