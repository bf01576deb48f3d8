// This browser's push subscription.

/** @import { Json } from "../lib/types.js" */

import { api, Refusal } from "../lib/api.js";
import { boot } from "../lib/boot.js";
import { recall, remember } from "../lib/memory.js";
import { installed, serviceWorker } from "../lib/worker.js";
import { t } from "../text/index.js";

/** @typedef {{player: number, device: number | null, endpoint: string}} Subscribed With no `device` while it is lost. */

/** What this browser last told the server, if it was for the present player and still holds. */
export function subscribed() {
  const known = lastKnown();
  return known?.player === boot.me?.id && known?.device ? known : null;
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
  await report("POST", await subscribe(key));
}

export async function turnOffPush() {
  remember("push", null);
  await (await currentSubscription())?.unsubscribe().catch(() => null);
}

/** @type {Promise<unknown> | null} */
let checking = null;

/** End a subscription whose player has gone, and renew one that the browser or the server has lost. */
export function keepPushInStep() {
  // A failure leaves it to the next page.
  checking ??= check()
    .catch(() => null)
    .finally(() => {
      checking = null;
    });
  return checking;
}

async function check() {
  const known = lastKnown();
  if (!known) return;
  if (known.player !== boot.me?.id) return turnOffPush();
  if (obstacleToPush() || Notification.permission !== "granted") {
    await api("DELETE", "/me/push", {});
    return turnOffPush();
  }
  const { devices, push_key: key } = await api("GET", "/me/notices");
  const current = await currentSubscription();
  const replaced = current?.endpoint !== known.endpoint;
  if (!replaced && devices.some((/** @type {Json} */ { id }) => id === known.device)) return;
  remember("push", { ...known, device: null });
  try {
    await report("PUT", (replaced && current) || (await subscribe(key)));
  } catch (refusal) {
    const { code } = /** @type {Refusal} */ (refusal);
    // Its player has removed it from another device.
    if (code === "not_found") await turnOffPush();
    if (code === "no_service") await api("DELETE", "/me/push", {});
  }
}

function lastKnown() {
  return recall("push", /** @type {Subscribed | null} */ (null));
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
  return subscription;
}

/** @param {"POST" | "PUT"} method A PUT is a renewal. @param {PushSubscription} subscription */
async function report(method, subscription) {
  const { id } = await api(method, "/me/push", subscription.toJSON());
  remember("push", { player: boot.me?.id, device: id, endpoint: subscription.endpoint });
}
