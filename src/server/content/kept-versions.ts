import { LRUCache } from 'lru-cache';
import { findFact } from '../../content/lookup.ts';
import type { Pack } from '../../content/pack.ts';
import type { Marks } from './marks.ts';

/** Twice the longest visit, counted from a version's last use. */
export const KEPT_FOR_MS = 2 * 60 * 60_000;
const MOST_KEPT = 20;

export interface Version {
  pack: Pack;
  marks: Marks;
}

/** The version that new visits get, and the earlier ones that visits under way may have begun with. */
export class KeptVersions {
  #current: Version;
  readonly #earlier = new LRUCache<string, Version>({
    max: MOST_KEPT,
    ttl: KEPT_FOR_MS,
    updateAgeOnGet: true,
  });

  constructor(current: Version) {
    this.#current = current;
  }

  get current(): Pack {
    return this.#current.pack;
  }

  /** The current one first. */
  get all(): Pack[] {
    return [this.#current, ...this.#earlier.values()].map(({ pack }) => pack);
  }

  /** A fact stays withdrawn when its entry is then deleted, and not when it is brought back. */
  get withdrawn(): string[] {
    const ids = [this.#current, ...this.#earlier.values()].flatMap(({ marks }) => marks.withdrawn);
    return [...new Set(ids)].filter((id) => !findFact(this.current, id));
  }

  get approved(): readonly string[] {
    return this.#current.marks.approved;
  }

  find(version: string): Pack | undefined {
    return version === this.current.version ? this.current : this.#earlier.get(version)?.pack;
  }

  replace({ pack, marks }: Version): void {
    const outgoing = this.#current;
    // The same object stands for the same version, since much is cached by it.
    this.#current = { pack: this.find(pack.version) ?? pack, marks };
    this.#earlier.delete(pack.version);
    this.keep(outgoing);
  }

  keep(earlier: Version): void {
    if (earlier.pack.version !== this.current.version) this.#earlier.set(earlier.pack.version, earlier);
  }
}
