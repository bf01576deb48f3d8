// "Your turn", for someone who is looking elsewhere.

import { boot } from "../lib/boot.js";
import { asset, find, h } from "../lib/dom.js";
import { recall, remember } from "../lib/memory.js";
import { playSound } from "../lib/sounds.js";
import { sleep } from "../lib/waits.js";
import { closeNotifications, mindBadge, serviceWorker } from "../lib/worker.js";
import { t } from "../text/index.js";
import { button, toast, toggle } from "../ui/widgets.js";
import { openNoticeSettings } from "./offer.js";
import { subscribed } from "./push.js";

const title = document.title;
const tab = Math.random();
/** Not read back from the title, which a translator may have rewritten. */
let shown = /** @type {boolean | null} */ (null);

/** @param {boolean} mine */
export function showTurn(mine) {
  const before = shown;
  shown = mine;
  if (mine === (before ?? false)) return;
  // The page's start has set it already.
  if (before !== null) mindBadge();
  document.title = mine ? `${t.yourTurn} · ${title}` : title;
  find("link[rel=icon]").setAttribute("href", asset(`games/art/favicon${mine ? "-turn" : ""}.svg`));
}

/**
 * Once for all of this browser's tabs.
 * @param {{id: string, seq: number}} room @param {string} game
 * @param {number} [before] The last move at which it is known not to have been the viewer's turn.
 */
export async function ring(room, game, before = room.seq - 1) {
  const key = `rung:${room.id}`;
  // In the lobby it may be a second turn, which changes nothing but the number.
  if (shown) mindBadge();
  if (!(recall("ring", false) || recall("notify", false))) return;
  if (recall(key, { seq: 0 }).seq > before) return;
  remember(key, { seq: room.seq, tab });
  if (!(await isChosen(key, room.seq))) return;
  playSound("turn");
  // A page that is hidden gets its push.
  const wanted = recall("notify", false) && !(subscribed() && document.hidden);
  if (wanted && window.Notification?.permission === "granted" && !document.hasFocus()) notify(room.id, game);
}

/** True in just one of the tabs that hear at the same moment. @param {string} key @param {number} seq */
function isChosen(key, seq) {
  // Plain HTTP has no locks, and there the last tab to have written is the one.
  if (!navigator.locks) return sleep(150).then(() => recall(key, { tab }).tab === tab);
  return new Promise((resolve) => {
    navigator.locks.request(`${key}:${seq}`, { ifAvailable: true }, (lock) => {
      resolve(lock !== null);
      return sleep(10_000);
    });
  });
}

/** @param {string} roomId @param {string} game */
async function notify(roomId, game) {
  // Phones let only a service worker notify. Without one, the title, icon and sound remain.
  const worker = await serviceWorker();
  if (!worker) return;
  const path = `/rooms/${roomId}`;
  // A notification that only replaces the last turn's would make no sound.
  await closeNotifications(path);
  await worker.showNotification(t.yourTurn, { body: game, tag: path, data: path });
}

/** At a table. @param {() => void} redraw */
export function attentionSettings(redraw) {
  const more = boot.me && h("p", null, button(t.noticesWithNoTab, openNoticeSettings, { class: "small" }));
  return [attentionToggles(redraw), more];
}

/** @param {() => void} redraw */
export function attentionToggles(redraw) {
  const set = (/** @type {string} */ key) => async (/** @type {boolean} */ on) => {
    const obstacle = key === "notify" && on && (await obstacleToNotifying());
    if (obstacle) toast(obstacle, "alarm");
    remember(key, on && !obstacle);
    playSound({ ring: "turn", sounds: "die" }[key] ?? null);
    redraw();
  };
  return Object.entries(t.attention).map(([key, label]) => toggle(label, recall(key, false), set(key)));
}

/** Asks for permission, where it can be had. */
async function obstacleToNotifying() {
  if (!window.Notification) return t.notifyMissing;
  if (!isSecureContext) return t.notifyNeedsHttps;
  if (!navigator.serviceWorker) return t.notifyMissing;
  return (await Notification.requestPermission()) === "granted" ? null : t.notifyRefused;
}
