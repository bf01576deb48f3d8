// The service worker, and what an installed app needs of every page.

import { api } from "./api.js";
import { boot } from "./boot.js";
import { recall } from "./memory.js";

/** Opened from a home screen. */
export const installed =
  matchMedia("(display-mode: standalone)").matches || /** @type {any} */ (navigator).standalone === true;

/** Nothing over plain HTTP, or where the browser refuses. @returns {Promise<ServiceWorkerRegistration | null>} */
export async function serviceWorker() {
  const workers = navigator.serviceWorker;
  if (!workers) return null;
  if (!workers.controller && !(await workers.register("/service-worker.js").catch(() => null))) return null;
  return workers.ready;
}

/** Put the number of waiting turns on the installed app's icon. @param {number} [count] If it is known. */
export async function mindBadge(count) {
  if (!(installed || recall("push", null)) || !navigator.setAppBadge) return;
  try {
    await navigator.setAppBadge(count ?? (boot.me ? (await api("GET", "/me/notices")).waiting : 0));
  } catch {
    // The next page or push sets it.
  }
}

/** Take down the notification that leads to this page, once the page is in sight. */
export async function dismissNotification() {
  if (document.hidden || window.Notification?.permission !== "granted") return;
  await closeNotifications(location.pathname);
}

/** By their data, since Safari ignores a tag. @param {string} path */
export async function closeNotifications(path) {
  for (const each of (await (await serviceWorker())?.getNotifications()) ?? []) {
    if (each.data === path) each.close();
  }
}

/** On an iPhone the manifest carries its player, so a stranger's page has waited to ask for it. */
export function linkManifest() {
  const link = /** @type {HTMLLinkElement | null} */ (document.querySelector("link[rel=manifest]"));
  if (link?.dataset.href) link.href = link.dataset.href;
}
