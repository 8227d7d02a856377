import type { OpenAlert } from '../../protocol/floor.ts';
import type { HeadsetStatus } from '../../protocol/floor-messages.ts';
import type { Services } from '../services.ts';
import { tryToSave } from './try-to-save.ts';

/** Well above the number that a headset repeats, so that an acknowledged one never comes back. */
const KEPT_FOR_EACH_HEADSET = 32;

interface KnownAlert extends OpenAlert {
  isOpen: boolean;
}

/** One headset's calls for staff. Each stays, across visits and restarts, until somebody acknowledges it. */
export class Alerts {
  readonly #services: Services;
  readonly #headset: number;
  #known: KnownAlert[];

  constructor(services: Services, headset: number) {
    this.#services = services;
    this.#headset = headset;
    this.#known = services.store
      .prepare<[number], OpenAlert & { isOpen: number }>(
        'SELECT id, kind, at_ms AS atMs, is_open AS isOpen FROM floor_alerts WHERE headset = ? ORDER BY at_ms',
      )
      .all(headset)
      .map((row) => ({ ...row, isOpen: row.isOpen === 1 }));
  }

  get open(): OpenAlert[] {
    return this.#known.filter(({ isOpen }) => isOpen).map(({ id, kind, atMs }) => ({ id, kind, atMs }));
  }

  /** A second call of a kind that is still open adds nothing: the card shows how long the first has waited. */
  take(reported: HeadsetStatus['alerts']): void {
    const fresh = reported.filter(({ id }) => !this.#known.some((known) => known.id === id));
    if (fresh.length === 0) return;
    const openBefore = this.open.length;
    for (const { id, kind } of fresh) {
      if (this.#known.some((known) => known.id === id)) continue;
      const isOpen = !this.open.some((open) => open.kind === kind);
      this.#known.push({ id, kind, atMs: Date.now(), isOpen });
      if (isOpen) this.#services.venue.report(`headset ${this.#headset} calls for staff: ${kind}`);
    }
    this.#known = this.#known.filter(
      ({ isOpen }, index, all) => isOpen || index >= all.length - KEPT_FOR_EACH_HEADSET,
    );
    if (this.open.length > openBefore) this.#save();
  }

  /** Undefined if somebody else was first. */
  acknowledge(id: string): OpenAlert | undefined {
    const alert = this.#known.find((known) => known.id === id && known.isOpen);
    if (!alert) return undefined;
    alert.isOpen = false;
    this.#save();
    return alert;
  }

  #save(): void {
    const { store } = this.#services;
    const save = store.transaction(() => {
      store.prepare('DELETE FROM floor_alerts WHERE headset = ?').run(this.#headset);
      const insert = store.prepare('INSERT INTO floor_alerts VALUES (?, ?, ?, ?, ?)');
      for (const { id, kind, atMs, isOpen } of this.#known)
        insert.run(this.#headset, id, kind, atMs, Number(isOpen));
    });
    tryToSave(this.#services, 'An alert', save);
  }
}
