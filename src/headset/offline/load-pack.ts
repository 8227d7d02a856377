import type { Pack } from '../../content/pack.ts';
import { PACK_PATH } from './files-of.ts';

export async function loadPack(init?: RequestInit): Promise<Pack> {
  const response = await fetch(PACK_PATH, init);
  if (!response.ok) throw new Error(`The server answered ${response.status} for ${PACK_PATH}.`);
  return response.json();
}
