// The service worker, and what an installed app needs of every page.

import { api } from "../api.js";
import { boot } from "../boot.js";
import { recall, remember } from "../memory.js";

/** Opened from a home screen. */
export const installed =
  matchMedia("(display-mode: standalone)").matches || /** @type {any} */ (navigator).standalone === true;

/** Nothing over plain HTTP, or where the browser refuses. @returns {Promise<ServiceWorkerRegistration | null>} */
export async function serviceWorker() {
  const workers = navigator.serviceWorker;
  if (!workers) return null;
  if (!workers.controller) {
    if (!(await workers.register("/service-worker.js").catch(() => null))) return null;
    // One from before the site had its own.
    for (const each of await workers.getRegistrations()) {
      if (each.scope === `${origin}/static/games/`) each.unregister();
    }
  }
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
  const shown = await (await serviceWorker())?.getNotifications({ tag: location.pathname });
  for (const each of shown ?? []) each.close();
}

/** On an iPhone the manifest carries its player, so one that was read before they had a name is no good. */
export function rereadManifest() {
  const link = document.querySelector("link[rel=manifest]");
  link?.replaceWith(link.cloneNode());
}

/** An iPhone's installed app may begin with no cookies. Its first address holds a code instead. */
export async function arriveInApp() {
  const code = location.hash.match(/^#app=([\w.-]+)$/)?.[1];
  if (!code) return;
  history.replaceState(null, "", location.pathname);
  // It opens at that address every time, and must not sign in again someone who has signed out.
  const spent = recall("app code", "") === code;
  if (boot.me || spent) return remember("app code", code);
  // Anyone could have sent such a link to a browser, so there it takes a click.
  if (!installed) return location.replace(`/account#${code}`);
  const refusal = await api("POST", "/session/code", { code }).then(
    () => null,
    (error) => error.code,
  );
  if (refusal !== "unreachable") remember("app code", code);
  if (refusal) location.replace("/account#sign-in");
  else location.reload();
}
