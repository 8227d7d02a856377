import { Listeners } from '../../engine/visit/listeners.ts';
import {
  NO_GALLERY_ORDERS,
  type Retention,
  retentionSchema,
  type Standing,
} from '../../protocol/floor-messages.ts';
import { readMessage } from '../../protocol/messages.ts';

const RETENTION_KEY = 'munan-retention-1';

/** What staff have set for this headset and for the gallery. With no server, there is none of it. */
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
    this.retention = readMessage(retentionSchema, storage.getItem(RETENTION_KEY) ?? '');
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
    this.#storage.setItem(RETENTION_KEY, JSON.stringify(retention));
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
