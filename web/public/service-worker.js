// Lets the page open with no network, so that it can say so. It keeps nothing from the API, and
// gives the page from its cache only when the server cannot be reached.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const CACHE = "crossnine";

worker.addEventListener("install", () => worker.skipWaiting());
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const { pathname } = new URL(request.url);
  if (request.method !== "GET") return;
  if (pathname === "/") event.respondWith(newestPage(request));
  if (pathname.startsWith("/assets/")) event.respondWith(asset(request));
});

// A first visit loads its files before this runs, and then names them.
worker.addEventListener("message", (event) => {
  const files = event.data.map((/** @type {string} */ url) => asset(new Request(url)));
  event.waitUntil(Promise.allSettled([newestPage(new Request("/")), ...files]));
});

/** @param {Request} request */
async function newestPage(request) {
  const cache = await caches.open(CACHE);
  const fresh = await fetch(request).catch(() => undefined);
  if (!fresh) return (await cache.match("/")) ?? Response.error();
  if (fresh.ok) {
    const [release] = /\/assets\/[^/]+\//.exec(await fresh.clone().text()) ?? [""];
    const earlier = (await cache.keys()).filter(({ url }) => !url.includes(release));
    await Promise.all(earlier.map((file) => cache.delete(file)));
    await keep(cache, "/", fresh);
  }
  return fresh;
}

/**
 * Its address changes with its content, so a kept one is never stale.
 * @param {Request} request
 */
async function asset(request) {
  const cache = await caches.open(CACHE);
  const kept = await cache.match(request, { ignoreVary: true });
  if (kept) return kept;
  const fresh = await fetch(request);
  if (fresh.ok) await keep(cache, request, fresh);
  return fresh;
}

/**
 * A device whose storage is full still gets the file.
 * @type {(cache: Cache, request: RequestInfo, response: Response) => Promise<void>}
 */
const keep = (cache, request, response) => cache.put(request, response.clone()).catch(() => {});
