// Offering notices when a player is about to wait, and never before.

/** @import { Json, Room } from "../lib/types.js" */

import { api } from "../lib/api.js";
import { boot } from "../lib/boot.js";
import { h } from "../lib/dom.js";
import { recall, remember } from "../lib/memory.js";
import { isHost, isMyTurn } from "../lib/rooms.js";
import { t } from "../text/index.js";
import { text as words } from "../text/link-en.js";
import { button, iconButton } from "../ui/widgets.js";
import { obstacleToPush, subscribed } from "./push.js";

/** How long a no is taken for an answer. */
const LEFT_ALONE = 14 * 24 * 3600_000;

/** @type {Json | null} */
let known = null;
let asked = false;

/** The dialog, which few visits need. */
export async function openNoticeSettings() {
  known = (await (await import("./settings.js")).chooseNotices()) ?? known;
}

/**
 * A line for someone who waits for others in this room, and has no device or a chat that cannot seat them.
 * @param {Room} room @param {() => void} redraw
 */
export function noticesOffer(room, redraw) {
  const own = room.you.length > 0 || isHost(room);
  const others = room.seats.some(({ player }) => player && player !== boot.me?.id);
  const daily = room.options.clock === "daily";
  const waits = room.status === "waiting" || (daily && others && !isMyTurn(room));
  if (!own || !waits || subscribed() || Date.now() - recall("notices declined", 0) < LEFT_ALONE) return null;
  if (!asked) {
    asked = true;
    api("GET", "/me/notices").then(
      (answer) => {
        known = answer;
        redraw();
      },
      () => null,
    );
  }
  const unasked = known?.devices.some(
    (/** @type {Json} */ each) => each.can_sign_in && each.signs_in === null,
  );
  if (!known || (known.devices.length > 0 && !unasked)) return null;
  // A slow game is worth being told why nothing can be done.
  if (!daily && !known.telegram && ![null, "needsHomeScreen"].includes(obstacleToPush())) return null;
  const decline = () => {
    remember("notices declined", Date.now());
    redraw();
  };
  const question = room.status === "playing" ? t.offer.turn : t.offer.waiting;
  return h(
    "p.callout.offer",
    { key: "offer", "data-callout": "offer" },
    h("span", null, unasked ? words.offer : question),
    button(unasked ? words.offerYes : t.offer.yes, () => openNoticeSettings().then(redraw), {
      class: "small",
    }),
    iconButton("close", t.offer.no, decline),
  );
}
