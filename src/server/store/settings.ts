import { Listeners } from '../../engine/visit/listeners.ts';
import { dayIn } from '../../protocol/days.ts';
import type { GallerySettings } from '../../protocol/gallery-settings.ts';
import type { Store } from './open-store.ts';

const DEFAULTS: GallerySettings = {
  timeZone: Intl.DateTimeFormat().resolvedOptions().timeZone,
  scriptOnly: false,
  dailyCapUsd: 20,
  linesDays: 7,
  visitDays: 90,
  auditDays: 730,
  keepsakeOrigin: null,
  court: 'standard',
};

/** What holds for the whole gallery, until somebody changes it. */
export class Settings {
  #now: GallerySettings;
  #dayOf: (atMs: number) => string;
  readonly #store: Store;
  readonly #changes = new Listeners<GallerySettings>();

  constructor(store: Store) {
    this.#store = store;
    const rows = store.prepare<[], { name: string; value: string }>('SELECT * FROM settings').all();
    this.#now = { ...DEFAULTS, ...Object.fromEntries(rows.map((row) => [row.name, JSON.parse(row.value)])) };
    this.#dayOf = dayIn(this.#now.timeZone);
  }

  get now(): GallerySettings {
    return this.#now;
  }

  /** Takes effect before it is saved, so that a full disk cannot keep staff from silencing the models. */
  change(changes: Partial<GallerySettings>): void {
    this.#now = { ...this.#now, ...changes };
    this.#dayOf = dayIn(this.#now.timeZone);
    this.#changes.tell(this.#now);
    const save = this.#store.prepare('REPLACE INTO settings VALUES (?, ?)');
    this.#store.transaction(() => {
      for (const [name, value] of Object.entries(changes)) save.run(name, JSON.stringify(value));
    })();
  }

  onChange(listener: (settings: GallerySettings) => void): () => void {
    return this.#changes.add(listener);
  }

  /** The venue's day, as 2027-03-01. */
  dayOf(atMs: number): string {
    return this.#dayOf(atMs);
  }
}
