import { LRUCache } from 'lru-cache';
import type { Workshop } from '../workshop/workshop.ts';
import type { Reading } from './read-texts.ts';
import { digestOf, type Texts } from './texts.ts';

const READINGS_KEPT = 8;

/** Has texts loaded and reviewed in the workshop, once however often a draft is checked, rehearsed and published. */
export class ContentReader {
  readonly #workshop: Workshop;
  readonly #persona: string;
  readonly #readings = new LRUCache<string, Promise<Reading>>({ max: READINGS_KEPT });

  constructor(workshop: Workshop, persona: string) {
    this.#workshop = workshop;
    this.#persona = persona;
  }

  read(texts: Texts, contentDir: string): Promise<Reading> {
    const digest = digestOf(texts);
    const reading =
      this.#readings.get(digest) ?? this.#workshop.run('readTexts', texts, this.#persona, contentDir);
    this.#readings.set(digest, reading);
    reading.catch(() => this.#readings.delete(digest));
    return reading;
  }

  /** The same texts read differently once a figure that they name has come or gone. */
  forget(): void {
    this.#readings.clear();
  }
}
