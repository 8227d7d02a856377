import { VOICE_CACHE_PREFIX } from './cache-names.ts';
import { Shelf } from './shelf.ts';

/** Chrome will not list a cache whose keys pass 10 MB, so lines are spread by the last digit of their path. */
const DIGITS = [...'0123456789abcdef'];

/** The stored lines of one voice. */
export class VoiceShelves {
  readonly #prefix: string;
  readonly #shelves = new Map<string, Shelf>();

  private constructor(voice: string) {
    this.#prefix = `${VOICE_CACHE_PREFIX}${voice}/`;
  }

  static async open(voice: string): Promise<VoiceShelves> {
    const opened = new VoiceShelves(voice);
    for (const digit of DIGITS) opened.#shelves.set(digit, await Shelf.open(opened.#prefix + digit));
    return opened;
  }

  /** Those of the paths that are not held, in their order. */
  async lacking(paths: string[]): Promise<string[]> {
    const lacking = new Set<string>();
    for (const [digit, shelf] of this.#shelves)
      for (const path of await shelf.lacking(endingIn(digit, paths))) lacking.add(path);
    return paths.filter((path) => lacking.has(path));
  }

  async fetch(path: string): Promise<void> {
    await this.#shelves.get(path.slice(-1))?.fetch(path);
  }

  /** Every other voice goes too. */
  async keepOnly(paths: string[]): Promise<void> {
    for (const name of await caches.keys())
      if (name.startsWith(VOICE_CACHE_PREFIX) && !name.startsWith(this.#prefix)) await caches.delete(name);
    for (const [digit, shelf] of this.#shelves) await shelf.keepOnly(endingIn(digit, paths));
  }
}

function endingIn(digit: string, paths: string[]): string[] {
  return paths.filter((path) => path.endsWith(digit));
}
