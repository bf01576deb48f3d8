// The service worker behind "your turn" notifications. It caches nothing and serves no page.

/** The type check knows only a window's globals. @type {any} */
const worker = self;

worker.addEventListener("notificationclick", (/** @type {any} */ click) => {
  click.notification.close();
  click.waitUntil(showRoom(click.notification.data));
});

/** @param {string} path */
async function showRoom(path) {
  /** @type {{url: string, focus: () => Promise<unknown>}[]} */
  const tabs = await worker.clients.matchAll({ includeUncontrolled: true });
  const open = tabs.find((tab) => new URL(tab.url).pathname === path);
  await (open ? open.focus() : worker.clients.openWindow(path));
}
