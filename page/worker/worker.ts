// The hosted site's service worker. It keeps one release for offline play, and never touches the save.

declare const self: ServiceWorkerGlobalScope;
/** The build defines these two. A new release changes this file, which is how a browser finds it. */
declare const RELEASE: string;
declare const FILES: string[];

/** On a slower network, the page that is kept will do. */
const PATIENCE_MS = 3000;
const FAMILY = `swapper ${self.registration.scope} `;
const CACHE = FAMILY + RELEASE;

async function install(): Promise<void> {
  const cache = await caches.open(CACHE);
  await cache.addAll(FILES.map((file) => new Request(file, { cache: "reload" })));
  await self.skipWaiting();
}

async function dropOldReleases(): Promise<void> {
  for (const name of await caches.keys()) {
    if (name.startsWith(FAMILY) && name !== CACHE) await caches.delete(name);
  }
  await self.clients.claim();
}

/** A browser may take minutes to find a new worker, so the page is asked for at each visit. */
async function refreshPage(address: string): Promise<void> {
  const response = await fetch(address, {
    cache: "no-cache",
    signal: AbortSignal.timeout(PATIENCE_MS),
  });
  if (response.ok && !response.redirected) await (await caches.open(CACHE)).put(address, response);
}

async function answer(request: Request): Promise<Response> {
  const address = request.url.replace(/[?#].*/, "").replace(/\/index\.html$/, "/");
  if (address === self.registration.scope) await refreshPage(address).catch(() => undefined);
  return (await caches.match(address, { cacheName: CACHE })) ?? fetch(request);
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(dropOldReleases()));
self.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));

export {};
