import { findActivity } from '../../content/lookup.ts';
import type { FloorGallery } from '../../protocol/floor.ts';
import { type GalleryOrders, NO_GALLERY_ORDERS } from '../../protocol/floor-messages.ts';
import type { Services } from '../services.ts';
import { tryToSave } from './try-to-save.ts';

/** What staff have ordered for every headset. It is saved, so that a restart cannot end an evacuation. */
export class Gallery {
  readonly #services: Services;
  #orders: GalleryOrders;

  constructor(services: Services) {
    this.#services = services;
    const rows = services.store
      .prepare<[], { name: string; value: string }>('SELECT * FROM floor_orders')
      .all();
    const saved = Object.fromEntries(rows.map(({ name, value }) => [name, JSON.parse(value)]));
    this.#orders = { ...NO_GALLERY_ORDERS, ...saved };
  }

  /** The short visit lapses if a curator has taken its activity away. */
  get orders(): GalleryOrders {
    const { shortVisit } = this.#orders;
    const isOffered = shortVisit === null || findActivity(this.#services.content.current, shortVisit);
    return isOffered ? this.#orders : { ...this.#orders, shortVisit: null };
  }

  get forStaff(): FloorGallery {
    const { scriptOnly, court, timeZone } = this.#services.settings.now;
    const { persona, activities, visit } = this.#services.content.current;
    return {
      ...this.orders,
      scriptOnly,
      court,
      timeZone,
      languages: persona.languages,
      activities: activities.map(({ id, title }) => ({ id, title })),
      wholeVisitMinutes: Math.round(visit.seconds.longest / 60),
    };
  }

  change(changes: Partial<GalleryOrders>): void {
    this.#orders = { ...this.#orders, ...changes };
    tryToSave(this.#services, "The gallery's orders", () => {
      const save = this.#services.store.prepare('REPLACE INTO floor_orders VALUES (?, ?)');
      for (const [name, value] of Object.entries(changes)) save.run(name, JSON.stringify(value));
    });
  }
}
