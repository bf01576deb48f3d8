// "Your turn", for someone who is looking elsewhere.

import { asset, find } from "./dom.js";
import { recall, remember } from "./memory.js";
import { playSound } from "./sounds.js";
import { t } from "./text/index.js";
import { toast, toggle } from "./widgets.js";

const title = document.title;
const tab = Math.random();
/** Not read back from the title, which a translator may have rewritten. */
let shown = false;

/** @param {boolean} mine */
export function showTurn(mine) {
  if (mine === shown) return;
  shown = mine;
  document.title = mine ? `${t.yourTurn} · ${title}` : title;
  find("link[rel=icon]").setAttribute("href", asset(`games/art/favicon${mine ? "-turn" : ""}.svg`));
}

/** Once for all of this browser's tabs. @param {{id: string, seq: number}} room @param {string} game */
export async function ring(room, game) {
  const key = `rung:${room.id}`;
  if (!(recall("ring", false) || recall("notify", false))) return;
  if (recall(key, { seq: 0 }).seq >= room.seq) return;
  remember(key, { seq: room.seq, tab });
  if (!(await isChosen(key, room.seq))) return;
  playSound("turn");
  if (recall("notify", false) && window.Notification?.permission === "granted" && !document.hasFocus()) {
    notify(room.id, game);
  }
}

/** True in just one of the tabs that hear at the same moment. @param {string} key @param {number} seq */
function isChosen(key, seq) {
  const pause = (/** @type {number} */ time) => new Promise((resolve) => setTimeout(resolve, time));
  // Plain HTTP has no locks, and there the last tab to have written is the one.
  if (!navigator.locks) return pause(150).then(() => recall(key, { tab }).tab === tab);
  return new Promise((resolve) => {
    navigator.locks.request(`${key}:${seq}`, { ifAvailable: true }, (lock) => {
      resolve(lock !== null);
      return pause(10_000);
    });
  });
}

/** @param {string} roomId @param {string} game */
async function notify(roomId, game) {
  // Phones let only a service worker notify. Without one, the title, icon and sound remain.
  // Its address is the same in every release, or each would leave a worker of its own behind.
  const herald = await navigator.serviceWorker?.register("/static/games/herald.js").catch(() => null);
  if (!herald) return;
  while (!herald.active) {
    const starting = herald.installing ?? herald.waiting;
    if (!starting) return;
    await new Promise((resolve) => starting.addEventListener("statechange", resolve, { once: true }));
  }
  // A notification that only replaces the last turn's would make no sound.
  for (const old of await herald.getNotifications({ tag: roomId })) old.close();
  await herald.showNotification(t.yourTurn, { body: game, tag: roomId, data: `/rooms/${roomId}` });
}

/** @param {() => void} redraw */
export function attentionSettings(redraw) {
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
