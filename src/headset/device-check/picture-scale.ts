import { z } from 'zod';
import { readMessage } from '../../protocol/messages.ts';

const KEY = 'munan-picture';
const FORMAT = 1;
/** Of the headset's usual width and height. The lighter picture has about a third fewer pixels. */
export const PICTURE_SCALES = { full: 1, lighter: 0.8 } as const;

const storedSchema = z.object({ format: z.literal(FORMAT), scale: z.number().min(0.5).max(1) });

export function loadPictureScale(): number {
  return readMessage(storedSchema, localStorage.getItem(KEY) ?? '')?.scale ?? PICTURE_SCALES.full;
}

export function savePictureScale(scale: number): void {
  localStorage.setItem(KEY, JSON.stringify({ format: FORMAT, scale }));
}
