import { clientsClaim, type WorkboxPlugin } from 'workbox-core';
import { createHandlerBoundToURL, type PrecacheEntry, precacheAndRoute } from 'workbox-precaching';
import { registerRoute } from 'workbox-routing';
import { CacheFirst, NetworkFirst } from 'workbox-strategies';
import { DEVICE_CHECK_PATH } from '../../protocol/device-report.ts';
import { FILES_CACHE, LIBRARIES_CACHE } from './cache-names.ts';

/** Filled in by the build. */
declare const APP_FILES: PrecacheEntry[];
declare const self: EventTarget & { skipWaiting(): Promise<void> };

const APP_PAGES = ['/', DEVICE_CHECK_PATH];
const CONTENT = /^\/(pack\.json$|files\/|glyphs\/)/;
const MODEL_LIBRARY = /^\/models\/.+\.wasm$/;
/** A gallery's network more often swallows a request than refuses it. */
const PATIENCE_S = 3;

const readOnly: WorkboxPlugin = {
  // The page stores content, in an order that never leaves a pack without its files.
  cacheWillUpdate: async () => null,
  // A proxy answers for a server that is down.
  async fetchDidSucceed({ response }): Promise<Response> {
    if (response.status >= 500) throw new Error(`The server answered ${response.status}.`);
    return response;
  },
};

// Whatever no route names goes straight to the server: staff pages, /api, keepsakes and the pairing link.
precacheAndRoute(APP_FILES, { ignoreURLParametersMatching: [], cleanURLs: false });
registerRoute(
  ({ request, url }) =>
    request.mode === 'navigate' && APP_PAGES.includes(url.pathname) && !url.searchParams.has('pair'),
  createHandlerBoundToURL('/index.html'),
);
registerRoute(
  ({ request, url }) => CONTENT.test(url.pathname) && request.cache !== 'no-store',
  new NetworkFirst({ cacheName: FILES_CACHE, networkTimeoutSeconds: PATIENCE_S, plugins: [readOnly] }),
);
registerRoute(({ url }) => MODEL_LIBRARY.test(url.pathname), new CacheFirst({ cacheName: LIBRARIES_CACHE }));

// A new app takes over only when a page says that the moment is safe.
self.addEventListener('message', () => void self.skipWaiting());
clientsClaim();
