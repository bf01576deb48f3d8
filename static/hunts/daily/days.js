// Beginning a day's hunt, and asking the server about a day.

/** @import { Json } from "../../games/lib/types.js" */

import { api, Refusal } from "../../games/lib/api.js";
import { sleep, visit } from "../../games/lib/waits.js";
import { teach } from "../../games/room/setup/new-room.js";
import { identity, requirePlayer } from "../../games/ui/nickname.js";

/** Each wait for a grade is this much longer than the last, up to that many seconds. */
const [SLOWING, LONGEST_WAIT] = [1.3, 8];

export async function playToday() {
  await requirePlayer();
  const room = await api("POST", "/daily");
  teach(room);
  await visit(`/rooms/${room.id}`);
}

/** @type {Map<string, Json | null>} */
const known = new Map();

/** The first call asks for it, and again until the viewer's try is graded. @param {string} query @param {() => void} redraw */
export function dayBy(query, redraw) {
  if (!known.has(query)) {
    known.set(query, null);
    follow(query, redraw);
  }
  return known.get(query);
}

/** @param {string} query @param {() => void} redraw */
async function follow(query, redraw) {
  for (let wait = 1; ; wait = Math.min(LONGEST_WAIT, wait * SLOWING)) {
    try {
      const day = await api("GET", `/daily?${query}`);
      known.set(query, day);
      redraw();
      if (!day.yours?.finished || day.yours.grade) return;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      // Behind a door for friends, a club's visitor is shown the day once they have come in.
      if (error.code === "no_player")
        identity.addEventListener("change", () => follow(query, redraw), { once: true });
      if (error.code !== "unreachable") return;
    }
    await sleep(1000 * wait);
  }
}
