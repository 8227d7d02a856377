import { sleep } from '../../engine/visit/clock.ts';
import { systemClock } from '../../models/system-clock.ts';

/** Says which copy of a file is held. */
const EDITION_HEADER = 'munan-edition';
/** Forty headsets that fill at once must leave the server time for those with a visitor. */
const REST_MS = 20;
const ANSWER_WITHIN_MS = 30_000;

/** One of the browser's caches, filled from the server a file at a time. */
export class Shelf {
  readonly #cache: Cache;

  private constructor(cache: Cache) {
    this.#cache = cache;
  }

  static async open(name: string): Promise<Shelf> {
    return new Shelf(await caches.open(name));
  }

  /** Those of the paths that are not held, in their order. */
  async lacking(paths: string[]): Promise<string[]> {
    const held = new Set((await this.#cache.keys()).map(({ url }) => url));
    return paths.filter((path) => !held.has(urlOf(path)));
  }

  async read(path: string): Promise<unknown> {
    return (await this.#cache.match(path))?.json();
  }

  /** Does nothing if that edition is held. */
  async write(path: string, value: unknown, edition: string): Promise<void> {
    if (await this.#holds(path, edition)) return;
    await this.#cache.put(path, Response.json(value, { headers: { [EDITION_HEADER]: edition } }));
  }

  /** False if the server has no such file. One that is cut short is never stored. */
  async fetch(path: string, edition = ''): Promise<boolean> {
    const response = await askServer(path, 'GET');
    if (!response) return false;
    const headers = { 'content-type': response.headers.get('content-type') ?? '', [EDITION_HEADER]: edition };
    await this.#cache.put(path, new Response(response.body, { headers }));
    await sleep(systemClock, REST_MS, new AbortController().signal);
    return true;
  }

  /** As `fetch`, unless the held copy is the server's. A file with no date goes by the content's version. */
  async refresh(path: string, packVersion: string): Promise<boolean> {
    const head = await askServer(path, 'HEAD');
    if (!head) return false;
    const edition = head.headers.get('last-modified') ?? packVersion;
    return (await this.#holds(path, edition)) || this.fetch(path, edition);
  }

  async keepOnly(paths: string[]): Promise<void> {
    const wanted = new Set(paths.map(urlOf));
    for (const request of await this.#cache.keys())
      if (!wanted.has(request.url)) await this.#cache.delete(request);
  }

  async #holds(path: string, edition: string): Promise<boolean> {
    return (await this.#cache.match(path))?.headers.get(EDITION_HEADER) === edition;
  }
}

function urlOf(path: string): string {
  return new URL(path, location.origin).href;
}

/** Past the service worker, which would answer with the held copy. The body may take as long as it needs. */
export async function askServer(path: string, method: 'GET' | 'HEAD'): Promise<Response | undefined> {
  const late = new AbortController();
  const timer = setTimeout(() => late.abort(), ANSWER_WITHIN_MS);
  try {
    const response = await fetch(path, { method, cache: 'no-store', priority: 'low', signal: late.signal });
    if (response.ok) return response;
    if (response.status === 404) return undefined;
    throw new Error(`The server answered ${response.status} for ${path}.`);
  } finally {
    clearTimeout(timer);
  }
}
