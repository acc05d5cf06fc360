// Shows pushed notices. It handles no fetch, so no page, and no hand of cards, is ever cached.
self.addEventListener("install", () => self.skipWaiting());

self.addEventListener("push", (event) => {
  const { title, body, lang, url, icon, badge } = event.data.json();
  // Newer news of a match takes the place of older.
  event.waitUntil(self.registration.showNotification(title, { body, lang, icon, badge, tag: url, renotify: true, data: url }));
});

async function openPage(url) {
  const pages = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  const open = pages.find((page) => page.url === url);
  return open ? open.focus() : self.clients.openWindow(url);
}

self.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(openPage(event.notification.data));
});

const RENEW = "/notices/devices/renew/";

/** Give the site a working subscription, if it has a device for this browser that lacks one. */
async function renew() {
  const response = await fetch(RENEW, { redirect: "manual" });
  if (response.status !== 200) return;
  const device = await response.json();
  const { pushManager } = self.registration;
  const old = await pushManager.getSubscription();
  if (old?.endpoint === device.endpoint && !device.is_stopped) return;
  // It may have lapsed at the push service, or be bound to another key.
  if (device.is_stopped) await old?.unsubscribe();
  const subscription = await pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: device.key });
  const { endpoint, keys } = subscription.toJSON();
  await fetch(RENEW, { method: "POST", headers: { "X-CSRFToken": device.csrf_token }, body: new URLSearchParams({ endpoint, ...keys }) });
}

// One at a time, or a second tab would end the subscription that the first has just made.
for (const type of ["pushsubscriptionchange", "message"]) {
  self.addEventListener(type, (event) => event.waitUntil(navigator.locks.request("renew", renew)));
}
