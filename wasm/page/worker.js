// The service worker. The page fills the cache (load.js); this only answers
// from it. The page itself is asked of the network first, so that a new release
// arrives on the next visit, unless that release has just failed to download.
const cacheName = "solitaire " + new URL(".", location).pathname;
const timeout = 4000; // for a network that neither answers nor fails

addEventListener("install", () => skipWaiting());
addEventListener("activate", (e) => e.waitUntil(clients.claim()));
addEventListener("fetch", (e) => e.respondWith(answer(e.request)));

async function answer(request) {
  const isPage = [".", "index.html"].some((name) => new URL(name, location).pathname === new URL(request.url).pathname);
  const kept = await caches.match(isPage ? "." : request, { cacheName, ignoreVary: true });
  if (!isPage) return kept ?? fetch(request);
  if (kept && request.mode === "navigate" && (await (await caches.open(cacheName)).delete("fall-back"))) return kept;
  const fresh = fetch(new Request(request, { cache: "no-cache" }));
  if (!kept) return fresh;
  return Promise.race([
    fresh.then((response) => (response.status < 400 ? response : kept), () => kept),
    new Promise((resolve) => setTimeout(resolve, timeout, kept)),
  ]);
}
