// The site's service worker. It caches nothing, so it can serve no old script and no old position.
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

worker.addEventListener("push", (/** @type {any} */ event) => event.waitUntil(show(event.data.json())));

worker.addEventListener("notificationclick", (/** @type {any} */ click) => {
  click.notification.close();
  click.waitUntil(showPage(click.notification.data));
});

/**
 * Every push must be shown, or Safari ends the subscription.
 * @param {{title: string, body: string, path: string, language: string, waiting: number, time: number}} notice
 */
async function show({ title, body, path, language, waiting, time }) {
  const [shown] = await worker.registration.getNotifications({ tag: path });
  await worker.registration.showNotification(title, {
    ...worker.icons,
    body,
    lang: language,
    tag: path,
    data: path,
    timestamp: time,
    // One that came twice, because the server was killed as it sent it, makes no second sound.
    renotify: shown?.timestamp !== time || shown.title !== title,
  });
  await worker.navigator.setAppBadge?.(waiting).catch(() => null);
}

/** @param {string} path */
async function showPage(path) {
  /** @type {{url: string, focus: () => Promise<unknown>}[]} */
  const tabs = await worker.clients.matchAll({ includeUncontrolled: true });
  const open = tabs.find((tab) => new URL(tab.url).pathname === path);
  await (open ? open.focus() : worker.clients.openWindow(path));
}
