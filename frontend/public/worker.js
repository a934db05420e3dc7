// This service worker caches nothing. It shows notifications, and opens the page that one is about.
self.addEventListener("push", (event) => {
  const { title, body, path } = event.data.json();
  const data = new URL(path, self.location.origin).href;
  // Without `renotify`, a notification that replaces the last one of its page is silent.
  const options = { body, data, tag: path, renotify: true, icon: "/icon-192.png" };
  event.waitUntil(self.registration.showNotification(title, options));
});

self.addEventListener("notificationclick", (event) => {
  event.notification.close();
  const address = event.notification.data;
  event.waitUntil(
    self.clients.matchAll({ includeUncontrolled: true }).then((pages) => {
      const page = pages.find(({ url }) => url === address);
      return page ? page.focus() : self.clients.openWindow(address);
    }),
  );
});
