import { z } from 'zod';
import { PAIRED_PATH } from '../../protocol/messages.ts';

const KEY = 'munan-paired-1';
/** A network that swallows requests must not keep the headset from knowing what it is. */
const PATIENCE_MS = 3000;

const replySchema = z.object({ paired: z.boolean() });

/** What the server said last. A browser that was never paired has nothing stored. */
export function wasPaired(): boolean {
  return localStorage.getItem(KEY) !== null;
}

/** Asks the server, and with no answer goes by what it said last. It never rejects. */
export async function isPaired(): Promise<boolean> {
  try {
    const response = await fetch(PAIRED_PATH, { signal: AbortSignal.timeout(PATIENCE_MS) });
    const { paired } = replySchema.parse(await response.json());
    if (paired) localStorage.setItem(KEY, '');
    else localStorage.removeItem(KEY);
    return paired;
  } catch {
    return wasPaired();
  }
}
