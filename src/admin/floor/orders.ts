import { type CommandReceipt, FLOOR_PATH, type GalleryChange } from '../../protocol/floor.ts';
import type { Booking, Command } from '../../protocol/floor-messages.ts';
import { ApiError, send } from '../shell/api.ts';

/** Throws if any of the headsets could not be told. */
export async function command(headsets: number[], order: Command): Promise<void> {
  const { missed } = await send<CommandReceipt>('POST', `${FLOOR_PATH}/commands`, {
    headsets,
    command: order,
  });
  if (missed.length > 0) throw new ApiError(0, { error: 'A headset was not told.', code: 'missed' });
}

export function book(headset: number, booking: Booking): Promise<unknown> {
  return send('PUT', `${FLOOR_PATH}/headsets/${headset}/booking`, booking);
}

export function markCleaned(headset: number): Promise<unknown> {
  return send('POST', `${FLOOR_PATH}/headsets/${headset}/cleaned`);
}

export function acknowledge(headset: number, alert: string): Promise<unknown> {
  return send('DELETE', `${FLOOR_PATH}/headsets/${headset}/alerts/${alert}`);
}

export function changeGallery(change: GalleryChange): Promise<unknown> {
  return send('PATCH', `${FLOOR_PATH}/gallery`, change);
}
