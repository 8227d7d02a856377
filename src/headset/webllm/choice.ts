import { z } from 'zod';
import { readMessage } from '../../protocol/messages.ts';

const KEY = 'munan-webllm';
const FORMAT = 1;

const choiceSchema = z.object({
  /** Null until a device check has passed one. */
  model: z.string().nullable(),
  /** It stays off until the next device check. */
  givenUp: z.enum(['frames', 'device-lost']).optional(),
});
export type WebLlmChoice = z.infer<typeof choiceSchema>;

const storedSchema = z.object({ format: z.literal(FORMAT), choice: choiceSchema });

export function readWebLlmChoice(): WebLlmChoice {
  return readMessage(storedSchema, localStorage.getItem(KEY) ?? '')?.choice ?? { model: null };
}

export function storeWebLlmChoice(choice: WebLlmChoice): void {
  localStorage.setItem(KEY, JSON.stringify({ format: FORMAT, choice }));
}
