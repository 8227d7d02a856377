import { FLOOR_PULSE_MS, type FloorUpdate } from '../../protocol/floor.ts';
import type { GalleryOrders } from '../../protocol/floor-messages.ts';
import type { Services } from '../services.ts';
import { Berth } from './berth.ts';
import { Gallery } from './gallery.ts';
import type { StaffSocket } from './staff-socket.ts';

/** Whatever changes within this time goes to the tablets as one message. */
const COALESCE_MS = 150;

/** Stands between the headsets and the staff's tablets. With no tablet open, a report costs an assignment. */
export class Hub {
  readonly #services: Services;
  readonly #gallery: Gallery;
  readonly #berths = new Map<number, Berth>();
  readonly #tablets = new Set<StaffSocket>();
  readonly #changed = new Set<number>();
  readonly #subscriptions: (() => void)[];
  readonly #pulse = setInterval(() => this.#sweep(), FLOOR_PULSE_MS).unref();
  #flush: NodeJS.Timeout | undefined;
  #hasLostOne = false;

  constructor(services: Services) {
    this.#services = services;
    this.#gallery = new Gallery(services);
    this.#followPairings();
    this.#subscriptions = [
      services.headsets.onChange(() => this.#followPairings()),
      services.settings.onChange(() => this.#tellEverybody()),
      services.content.onChange(() => this.#tellEverybody()),
    ];
  }

  berth(headset: number): Berth | undefined {
    return this.#berths.get(headset);
  }

  order(changes: Partial<GalleryOrders>): void {
    this.#gallery.change(changes);
    this.#tellEverybody();
  }

  /** Returns the call that stops it. */
  inform(tablet: StaffSocket): () => void {
    tablet.send(this.#update(true));
    this.#tablets.add(tablet);
    return () => this.#tablets.delete(tablet);
  }

  close(): void {
    for (const unsubscribe of this.#subscriptions) unsubscribe();
    this.#tablets.clear();
    clearInterval(this.#pulse);
    clearTimeout(this.#flush);
  }

  #followPairings(): void {
    const paired = new Map(this.#services.headsets.list().map((headset) => [headset.id, headset]));
    for (const id of this.#berths.keys()) if (!paired.has(id)) this.#hasLostOne = this.#berths.delete(id);
    for (const [id, headset] of paired) {
      const known = this.#berths.get(id);
      if (known?.headset.name === headset.name) continue;
      if (known) known.headset = headset;
      else this.#berths.set(id, new Berth(this.#services, this.#gallery, headset, () => this.#note(id)));
      this.#note(id);
    }
    this.#sendSoon();
  }

  #tellEverybody(): void {
    for (const berth of this.#berths.values()) berth.tellStanding();
    this.#sendSoon();
  }

  #sweep(): void {
    const nowMs = Date.now();
    for (const berth of this.#berths.values()) berth.sweep(nowMs);
    this.#sendSoon();
  }

  #note(headset: number): void {
    this.#changed.add(headset);
    this.#sendSoon();
  }

  #sendSoon(): void {
    if (this.#tablets.size === 0) return;
    this.#flush ??= setTimeout(() => {
      const update = this.#update(this.#hasLostOne);
      this.#flush = undefined;
      this.#hasLostOne = false;
      this.#changed.clear();
      for (const tablet of this.#tablets) tablet.send(update);
    }, COALESCE_MS);
  }

  #update(isWhole: boolean): string {
    const ids = isWhole ? this.#berths.keys() : this.#changed;
    const cards = [...ids].flatMap((id) => this.#berths.get(id)?.card ?? []);
    const update: FloorUpdate = { nowMs: Date.now(), gallery: this.#gallery.forStaff, isWhole, cards };
    return JSON.stringify(update);
  }
}
