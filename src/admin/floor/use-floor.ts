import { useEffect, useState } from 'react';
import { mutate } from 'swr';
import { SIGNED_IN_PATH } from '../../protocol/accounts.ts';
import {
  FLOOR_PATH,
  FLOOR_PULSE_MS,
  type FloorCard,
  type FloorGallery,
  type FloorUpdate,
} from '../../protocol/floor.ts';
import { openStaffSocket } from './open-staff-socket.ts';

export interface Floor {
  /** By the server's clock. */
  nowMs: number;
  gallery: FloorGallery;
  /** In the order of their names, so that each is always in the same place. */
  cards: FloorCard[];
  isLive: boolean;
}

const byName = new Intl.Collator(undefined, { numeric: true });

/** The floor as it is now. Undefined until the server has first said. */
export function useFloor(): Floor | undefined {
  const [floor, setFloor] = useState<Floor>();
  useEffect(() => {
    let watchdog: ReturnType<typeof setTimeout> | undefined;
    const socket = openStaffSocket<FloorUpdate>(FLOOR_PATH, (update) => {
      setFloor((before) => updated(before, update));
      // Wi-Fi that has gone closes no socket.
      clearTimeout(watchdog);
      watchdog = setTimeout(() => socket.reconnect(), 3 * FLOOR_PULSE_MS);
    });
    socket.onclose = (): void => {
      setFloor((before) => before && { ...before, isLive: false });
      // If it is the login that has ended, the shell asks for it.
      void mutate(SIGNED_IN_PATH);
    };
    return () => {
      clearTimeout(watchdog);
      socket.onclose = null;
      socket.close();
    };
  }, []);
  return floor;
}

/** What has not changed stays the same object, so that its card is not drawn again. */
function updated(before: Floor | undefined, { nowMs, gallery, isWhole, cards }: FloorUpdate): Floor {
  const kept = isWhole ? [] : (before?.cards ?? []);
  const byId = new Map([...kept, ...cards].map((card) => [card.id, card]));
  return {
    nowMs,
    gallery: before && JSON.stringify(before.gallery) === JSON.stringify(gallery) ? before.gallery : gallery,
    cards: [...byId.values()].sort((a, b) => byName.compare(a.name, b.name)),
    isLive: true,
  };
}
