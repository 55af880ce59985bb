/// <reference no-default-lib="true" />
/// <reference lib="esnext" />
/// <reference lib="webworker" />
import { cacheNames } from 'workbox-core';
import { createHandlerBoundToURL, getCacheKeyForURL, precacheAndRoute } from 'workbox-precaching';
import { NavigationRoute, registerRoute } from 'workbox-routing';

declare const self: ServiceWorkerGlobalScope & { __WB_MANIFEST: { url: string; revision: string | null }[] };

/** Files of earlier versions, for tabs that were in mid-game when an update was accepted. */
const OUTGOING = `hezhan-outgoing-${self.registration.scope}`;
const isHashed = (url: string): boolean => url.includes('/_app/immutable/');

// Without this option, a link with a query would miss its page.
precacheAndRoute(self.__WB_MANIFEST, { ignoreURLParametersMatching: [/.*/] });
registerRoute(new NavigationRoute(createHandlerBoundToURL('not-found/')));
registerRoute(
  ({ url }) => isHashed(url.href),
  async ({ request }) =>
    (await caches.match(request, { cacheName: OUTGOING, ignoreVary: true })) ?? fetch(request),
);

const openTabs = async (): Promise<number> =>
  (await self.clients.matchAll({ includeUncontrolled: true })).length;

async function keepOutgoingFiles(): Promise<void> {
  const [precache, outgoing] = await Promise.all([caches.open(cacheNames.precache), caches.open(OUTGOING)]);
  for (const request of await precache.keys()) {
    const url = request.url.split('?')[0];
    const response = isHashed(url) && !getCacheKeyForURL(url) && (await precache.match(request));
    if (response) await outgoing.put(url, response);
  }
}

self.addEventListener('install', (event) => {
  // With one tab open, none can still be running a version older than the active one.
  event.waitUntil(openTabs().then((tabs) => tabs <= 1 && caches.delete(OUTGOING)));
});

self.addEventListener('message', (event) => {
  if (event.data === 'take-over') event.waitUntil(keepOutgoingFiles().finally(() => self.skipWaiting()));
});

// A first visit must survive losing the signal without a reload.
self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));
