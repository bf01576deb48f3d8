// The site's service worker. It caches no page, so it can serve no old script and no old position.
// The server sends it as /service-worker.js, after a line that sets `offlinePage` and `icons`.

/** The type check knows only a window's globals. @type {any} */
const worker = self;

worker.addEventListener("install", () => worker.skipWaiting());
worker.addEventListener("activate", (/** @type {any} */ event) => event.waitUntil(worker.clients.claim()));

worker.addEventListener("fetch", (/** @type {any} */ event) => {
  const { mode, method, url } = event.request;
  if (mode !== "navigate" || method !== "GET" || new URL(url).pathname.startsWith("/api/")) return;
  const headers = { "Content-Type": "text/html; charset=utf-8", "Cache-Control": "no-store" };
  event.respondWith(fetch(event.request).catch(() => new Response(worker.offlinePage, { headers })));
});

/** One at a time, since a phone that comes online is handed several at once. */
let showing = Promise.resolve();

worker.addEventListener("push", (/** @type {any} */ event) => {
  const next = () => show(event.data.json());
  showing = showing.then(next, next);
  event.waitUntil(showing);
});

worker.addEventListener("pushsubscriptionchange", (/** @type {any} */ event) =>
  event.waitUntil(renew(event.newSubscription)),
);

worker.addEventListener("notificationclick", (/** @type {any} */ click) => {
  click.notification.close();
  const path = click.notification.data;
  click.waitUntil(Promise.allSettled([showPage(path), leaveWord(path)]));
});

/**
 * Every push must be shown, or Safari ends the subscription.
 * @param {{title: string, body: string, path: string, language: string, waiting: number, time: number}} notice
 */
async function show({ title, body, path, language, waiting, time }) {
  // Safari replaces nothing by its tag, and Firefox replaces without a sound.
  /** @type {any[]} */
  const all = await worker.registration.getNotifications().catch(() => []);
  const old = all.filter((each) => each.data === path);
  for (const each of old) each.close();
  // One that came twice, because the server was killed as it sent it, makes no second sound.
  const repeat = old.some((each) => each.timestamp === time && each.title === title);
  await worker.registration.showNotification(title, {
    ...worker.icons,
    body,
    lang: language,
    tag: path,
    data: path,
    timestamp: time,
    ...(repeat ? { silent: true } : { renotify: true }),
  });
  await worker.navigator.setAppBadge?.(waiting).catch(() => null);
}

/** @param {string} path */
async function showPage(path) {
  const isThere = (/** @type {{url: string}} */ tab) => new URL(tab.url, worker.location).pathname === path;
  try {
    const tab = (await worker.clients.matchAll({ includeUncontrolled: true })).find(isThere);
    if (tab) return await tab.focus();
  } catch {
    // Safari lists the window of an app that has been closed, and cannot focus it.
  }
  const opened = await worker.clients.openWindow(path);
  if (opened && !isThere(opened)) await opened.navigate(path);
}

/** An iPhone may open the app at another page, where arrival.js finds this. @param {string} path */
async function leaveWord(path) {
  const word = new Response(JSON.stringify({ path, time: Date.now() }));
  await (await caches.open("tapped")).put("/tapped", word);
  for (const tab of await worker.clients.matchAll({ includeUncontrolled: true })) tab.postMessage("tapped");
}

/** If this fails, the next visit mends it. @param {PushSubscription | null} [given] Firefox gives none. */
async function renew(given) {
  const read = async (/** @type {string} */ path) => (await fetch(`/api/v1${path}`)).json();
  const { push_key: applicationServerKey } = await read("/me/notices");
  // Nobody is signed in.
  if (!applicationServerKey) return;
  const options = { userVisibleOnly: true, applicationServerKey };
  const subscription = given ?? (await worker.registration.pushManager.subscribe(options));
  const headers = { "Content-Type": "application/json", "X-CSRFToken": (await read("/session/csrf")).token };
  await fetch("/api/v1/me/push", { method: "PUT", headers, body: JSON.stringify(subscription) });
}
