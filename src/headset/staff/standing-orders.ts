import { z } from 'zod';
import { COURT_PRESETS } from '../../content/schema/vocabulary.ts';
import { Listeners } from '../../engine/visit/listeners.ts';
import {
  NO_GALLERY_ORDERS,
  type Retention,
  retentionSchema,
  type Standing,
} from '../../protocol/floor-messages.ts';
import { readMessage } from '../../protocol/messages.ts';

const KEY = 'munan-gallery-1';
/** What holds even after a reload with no server. */
const rememberedSchema = z.object({ retention: retentionSchema, court: z.enum(COURT_PRESETS) });

/** What staff have set for this headset and for the gallery. */
export class StandingOrders {
  now: Omit<Standing, 'retention'> = {
    gallery: NO_GALLERY_ORDERS,
    court: 'standard',
    scriptOnly: false,
    booking: null,
    isWatched: false,
  };
  /** Remembered, since a visitor must be told it even when the server is away. */
  retention: Retention | undefined;
  usedBooking: string | null = null;
  readonly #storage: Pick<Storage, 'getItem' | 'setItem'>;
  readonly #changes = new Listeners<void>();

  constructor(storage: Pick<Storage, 'getItem' | 'setItem'>) {
    this.#storage = storage;
    const remembered = readMessage(rememberedSchema, storage.getItem(KEY) ?? '');
    this.retention = remembered?.retention;
    this.now.court = remembered?.court ?? this.now.court;
  }

  /** The server goes on sending a booking until it hears that it was used. */
  get booking(): Standing['booking'] {
    return this.now.booking?.id === this.usedBooking ? null : this.now.booking;
  }

  onChange(listener: () => void): () => void {
    return this.#changes.add(listener);
  }

  take({ retention, ...now }: Standing): void {
    this.now = now;
    this.retention = retention;
    this.#changes.tell();
    this.#storage.setItem(KEY, JSON.stringify({ retention, court: now.court }));
  }

  /** Nobody may be left waiting for an order that cannot come. An evacuation alone stands. */
  loseServer(): void {
    const { gallery } = this.now;
    const halt = gallery.halt === 'evacuate' ? 'evacuate' : 'none';
    const left = { ...gallery, halt, holdsForGroup: false } as const;
    this.now = { ...this.now, gallery: left, booking: null, isWatched: false };
    this.#changes.tell();
  }
}
