/// <reference no-default-lib="true" />
/// <reference lib="esnext" />
/// <reference lib="webworker" />
import { cacheNames, copyResponse } from 'workbox-core';
import { createHandlerBoundToURL, getCacheKeyForURL, precacheAndRoute } from 'workbox-precaching';
import { NavigationRoute, registerRoute } from 'workbox-routing';

declare const self: ServiceWorkerGlobalScope & { __WB_MANIFEST: { url: string; revision: string | null }[] };

/** Files of earlier versions, for tabs that were in mid-game when an update was accepted. */
const OUTGOING = `hezhan-outgoing-${self.registration.scope}`;
const isHashed = (url: string): boolean => url.includes('/_app/immutable/');

const FILES = self.__WB_MANIFEST;

// The app knows a screen only by its folder.
registerRoute(
  ({ request, url }) => request.mode === 'navigate' && url.pathname.endsWith('/index.html'),
  async ({ url }) => Response.redirect(new URL(`./${url.search}`, url)),
);
// Without this option, a link with a query would miss its page.
precacheAndRoute(FILES, { ignoreURLParametersMatching: [/.*/] });
registerRoute(new NavigationRoute(createHandlerBoundToURL('not-found/')));
registerRoute(
  ({ url }) => isHashed(url.href),
  async ({ request }) => (await caches.match(request, { ignoreVary: true })) ?? fetch(request),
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

async function download(url: string): Promise<void> {
  const response = await fetch(url, { cache: 'reload' });
  if (!response.ok) throw new Error(`${url} answered ${response.status}`);
  const precache = await caches.open(cacheNames.precache);
  // A browser refuses to show a page from a redirected response.
  await precache.put(getCacheKeyForURL(url)!, response.redirected ? await copyResponse(response) : response);
}

/** A browser may clear the caches and keep the worker. Tells `page` whether all is here, and fetches what is not. */
async function mendPrecache(page: Client): Promise<void> {
  const precache = await caches.open(cacheNames.precache);
  const present = new Set((await precache.keys()).map(({ url }) => url));
  const missing = FILES.map(({ url }) => new URL(url, self.location.href).href).filter(
    (url) => !present.has(getCacheKeyForURL(url)!),
  );
  if (missing.length > 0) page.postMessage('precache-mending');
  try {
    // Hashed files first: if the host has dropped them, its pages belong to another version.
    await Promise.all(missing.filter(isHashed).map(download));
    await Promise.all(missing.filter((url) => !isHashed(url)).map(download));
    page.postMessage('precache-whole');
  } catch {
    page.postMessage('precache-failed');
  }
}

self.addEventListener('install', (event) => {
  // With one tab open, none can still be running a version older than the active one.
  event.waitUntil(openTabs().then((tabs) => tabs <= 1 && caches.delete(OUTGOING)));
});

self.addEventListener('message', (event) => {
  if (event.data === 'take-over') event.waitUntil(keepOutgoingFiles().finally(() => self.skipWaiting()));
  if (event.data === 'mend-precache') event.waitUntil(mendPrecache(event.source as Client));
});

// A first visit must survive losing the signal without a reload.
self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));
