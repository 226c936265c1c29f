// A service worker: the app's files come from the network if there is one, and else from a cache.

const FILES = ["./", "index.html", "style.css", "bundle.js"];

self.addEventListener("install", (event) => {
  event.waitUntil(caches.open("app").then((cache) => cache.addAll(FILES)));
});

self.addEventListener("fetch", (event) => {
  event.respondWith(fetch(event.request).catch(() => caches.match(event.request)));
});
