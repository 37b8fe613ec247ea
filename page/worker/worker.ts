// The hosted site's service worker. It keeps one page for offline play, which needs no other file, and never
// touches the save.

import { clientsClaim, copyResponse } from "workbox-core";
import { registerRoute } from "workbox-routing";
import { NetworkFirst } from "workbox-strategies";

declare const self: ServiceWorkerGlobalScope;
/** What only a whole page holds. The build defines it. */
declare const END_OF_PAGE: string;

/** On a slower network, the page that is kept will do, and the new one is kept for the next visit. */
const PATIENCE_SECONDS = 3;
const { scope } = self.registration;
/** By its own name, since a host may have no index for a folder. */
const PAGE = `${scope}index.html`;
const CACHE_FAMILY = `swapper ${scope} `;
const CACHE = `${CACHE_FAMILY}page`;

/** A holding page or half an upload counts as no answer. A browser won't navigate to a redirected one. */
async function wholeRelease({ response }: { response: Response }): Promise<Response> {
  const isWhole = response.ok && (await response.clone().text()).includes(END_OF_PAGE);
  if (!isWhole) throw new Error("the host sent no whole release");
  return response.redirected ? copyResponse(response) : response;
}

const newestPage = new NetworkFirst({
  cacheName: CACHE,
  networkTimeoutSeconds: PATIENCE_SECONDS,
  fetchOptions: { cache: "no-cache" },
  plugins: [{ fetchDidSucceed: wholeRelease }],
});

async function dropOldCaches(): Promise<void> {
  for (const name of await caches.keys()) {
    if (name.startsWith(CACHE_FAMILY) && name !== CACHE) await caches.delete(name);
  }
}

registerRoute(
  ({ url }) => [scope, PAGE].includes(url.origin + url.pathname),
  ({ event, request }) => newestPage.handle({ event, request: PAGE }).catch(() => fetch(request)),
);
self.addEventListener("install", (event) => {
  event.waitUntil(
    Promise.all([...newestPage.handleAll({ event, request: PAGE }), self.skipWaiting()]),
  );
});
self.addEventListener("activate", (event) => event.waitUntil(dropOldCaches()));
clientsClaim();
