/** The headset's own copy if it has one, else the server's. It needs no service worker. */
export async function fetchHeld(url: string, signal?: AbortSignal): Promise<Response> {
  // A page that is not secure has no caches.
  return (await globalThis.caches?.match(url)) ?? fetch(url, { signal });
}
