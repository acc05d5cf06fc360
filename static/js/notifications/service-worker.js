// Shows pushed notices. It handles no fetch, so no page, and no hand of cards, is ever cached.
self.addEventListener("install", () => self.skipWaiting());

self.addEventListener("push", (event) => {
  const { title, body, url, icon, badge } = event.data.json();
  // Newer news of a match takes the place of older.
  event.waitUntil(self.registration.showNotification(title, { body, icon, badge, tag: url, renotify: true, data: url }));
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
