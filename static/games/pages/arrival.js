// Why this page was opened: by a link that signs in, as an installed app, or by a tapped notification.

import { api } from "../lib/api.js";
import { boot } from "../lib/boot.js";
import { recall, remember } from "../lib/memory.js";

/** A notice's code, which begins with its player's id; an app's; a device link's. */
const CODE = /^#(?:seat=((\d+)-\w+)|app=([\w.-]+)|((?:[a-z0-9]{4}-){4}[a-z0-9]{4}))\W*$/;
/** From a group's Join button, for a player whose chat may not sign them in. It is their id. */
const JOIN = /^#join=(\d+)\W*$/;
/** Where the service worker leaves a tapped notification's page, and how long that is of use. */
const TAPPED = { cache: "tapped", key: "/tapped", lasts: 60_000 };

/** An iPhone's or a Mac's installed app, which has cookies of its own and one window. */
const appleApp = /** @type {any} */ (navigator).standalone === true;

export async function arrive() {
  addEventListener("hashchange", followLink);
  document.addEventListener("visibilitychange", () => followTap(appleApp));
  if (navigator.serviceWorker) navigator.serviceWorker.onmessage = () => followTap(appleApp);
  await followLink();
  await tellOfOwnersLink();
  await followTap(appleApp || location.pathname === "/");
}

async function followLink() {
  const joining = location.hash.match(JOIN);
  if (joining) {
    const { askAboutChat, showWayRound } = await import("./link.js");
    await (Number(joining[1]) === boot.me?.id ? askAboutChat() : showWayRound());
    return forgetCode();
  }
  const [found, seat, player, app, device] = location.hash.match(CODE) ?? [];
  if (!found) return;
  if (app && (boot.me || recall("app code", "") === app)) {
    // The app opens at that address every time, and must not sign in again someone who has signed out.
    remember("app code", app);
  } else if (app && appleApp) {
    await startApp(app);
  } else if (!seat || Number(player) !== boot.me?.id) {
    // The code stays in the address meanwhile, for "Open in browser".
    const { askToSignIn } = await import("./link.js");
    if (await askToSignIn(seat ?? app ?? device, Boolean(seat))) return reopen(device ? "/" : undefined);
  }
  forgetCode();
}

async function tellOfOwnersLink() {
  const made = boot.owners_link;
  if (!made || recall("owner's link", "") === made) return;
  await (await import("./link.js")).warnOfOwnersLink(made);
  remember("owner's link", made);
}

/** Its player has pressed its icon. @param {string} code */
async function startApp(code) {
  const refusal = await api("POST", "/session/code", { code }).then(
    () => null,
    (error) => error.code,
  );
  if (refusal !== "unreachable") remember("app code", code);
  if (!refusal) return reopen();
  await (await import("./link.js")).welcomeStrangeApp();
}

function forgetCode() {
  history.replaceState(null, "", location.pathname + location.search);
}

/** As the new player. It never returns, since the page is leaving. @param {string} [path] */
function reopen(path) {
  forgetCode();
  if (path) location.replace(path);
  else location.reload();
  return new Promise(() => null);
}

/**
 * An iPhone starts a closed app at its first page, whichever page the notification named.
 * @param {boolean} mayLeave
 */
async function followTap(mayLeave) {
  if (document.hidden) return;
  const kept = await window.caches?.match(TAPPED.key, { cacheName: TAPPED.cache }).catch(() => null);
  const tap = await kept?.json();
  if (!tap || (tap.path !== location.pathname && !mayLeave)) return;
  await caches.delete(TAPPED.cache);
  if (tap.path !== location.pathname && Date.now() - tap.time < TAPPED.lasts) location.assign(tap.path);
}
