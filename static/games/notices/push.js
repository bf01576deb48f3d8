// This browser's push subscription.

import { api, Refusal } from "../api.js";
import { boot } from "../boot.js";
import { recall, remember } from "../memory.js";
import { t } from "../text/index.js";
import { installed, serviceWorker } from "./worker.js";

/** @typedef {{player: number, device: number, endpoint: string}} Subscribed */

/** What this browser last told the server, if it was for the present player. */
export function subscribed() {
  const known = recall("push", /** @type {Subscribed | null} */ (null));
  return known?.player === boot.me?.id ? known : null;
}

/** Why this browser cannot subscribe, if it cannot. */
export function obstacleToPush() {
  const { userAgent, maxTouchPoints } = navigator;
  // An iPad calls itself a Mac.
  const apple = /iPhone|iPad/.test(userAgent) || (/Macintosh/.test(userAgent) && maxTouchPoints > 1);
  if (!isSecureContext) return "needsHttps";
  if (apple && !installed) return "needsHomeScreen";
  if (!navigator.serviceWorker || !window.PushManager || !window.Notification) return "missing";
  return Notification.permission === "denied" ? "refused" : null;
}

/** Straight from a press, or the browser will not ask. @param {string} key The server's. */
export async function turnOnPush(key) {
  const allowed = (await Notification.requestPermission()) === "granted";
  if (!allowed) throw new Refusal({ code: "refused", message: t.notifyRefused });
  await subscribe(key);
}

export async function turnOffPush() {
  remember("push", null);
  await (await currentSubscription())?.unsubscribe().catch(() => null);
}

/** End a subscription whose player has gone, and report one that the browser has replaced. */
export async function keepPushInStep() {
  if (!recall("push", null)) return;
  const known = subscribed();
  if (!known) return turnOffPush();
  if (obstacleToPush() || Notification.permission !== "granted") return remember("push", null);
  if ((await currentSubscription())?.endpoint === known.endpoint) return;
  try {
    await subscribe((await api("GET", "/me/notices")).push_key);
    await api("DELETE", "/me/push", { endpoint: known.endpoint });
  } catch {
    // The next page tries again.
  }
}

async function currentSubscription() {
  return (await serviceWorker())?.pushManager?.getSubscription().catch(() => null);
}

/** @param {string} key */
async function subscribe(key) {
  // One that is left over may have been made with another key, or ended by its service.
  await (await currentSubscription())?.unsubscribe().catch(() => null);
  const options = { userVisibleOnly: true, applicationServerKey: key };
  const subscription = await (await serviceWorker())?.pushManager.subscribe(options).catch(() => null);
  if (!subscription) throw new Refusal({ code: "no_service", message: t.noPushService });
  const { id } = await api("POST", "/me/push", subscription.toJSON());
  remember("push", { player: boot.me?.id, device: id, endpoint: subscription.endpoint });
}
