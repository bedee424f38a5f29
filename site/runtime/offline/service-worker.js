// Answers from the cache that offline.js fills. It holds no version, so a deploy never changes it.

import { cacheName } from "./cache-name.js";

const { scope } = registration;

async function answer(request, key) {
  const saved = await caches.match(key, { cacheName: cacheName(scope) }).catch(() => undefined);
  return saved ?? fetch(request);
}

addEventListener("install", () => skipWaiting());
addEventListener("activate", (event) => event.waitUntil(clients.claim()));
addEventListener("fetch", (event) => {
  const { request } = event;
  const url = request.url.split(/[?#]/)[0];
  if (request.mode === "navigate" && (url === scope || url === `${scope}index.html`)) {
    event.respondWith(answer(request, scope));
  } else if (url.startsWith(`${scope}assets/`) && request.cache !== "reload") {
    event.respondWith(answer(request, url));
  }
});
