import type { Order } from '../../protocol/floor-messages.ts';
import type { Headset } from '../../protocol/pairing.ts';
import type { Feature, Services } from '../services.ts';
import type { Presence } from './berth.ts';
import { floorRoutes } from './floor-routes.ts';
import { Hub } from './hub.ts';

export type { Presence };

export interface Floor extends Feature {
  /** Undefined for a headset that was revoked while its socket was opening. */
  join(headset: Headset, send: (order: Order) => void): Presence | undefined;
}

export function openFloor(services: Services): Floor {
  const hub = new Hub(services);
  return {
    routes: floorRoutes(services, hub),
    join: (headset, send) => hub.berth(headset.id)?.join(send),
    close: () => hub.close(),
  };
}
