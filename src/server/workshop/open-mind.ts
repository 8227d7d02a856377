import { LRUCache } from 'lru-cache';
import type { Pack } from '../../content/pack.ts';
import { createUnderstand } from '../../engine/understand/create-understand.ts';
import type { Meaning } from '../../engine/understand/meaning.ts';
import type { Understand } from '../../engine/understand/move.ts';
import { type Parcel, unwrap } from './parcel.ts';

export interface Mind {
  pack: Pack;
  meaning: Meaning | undefined;
  understand: Understand;
}

/** The published content, the draft, and the draft as it was a moment ago. */
const minds = new LRUCache<string, Promise<Mind>>({ max: 3 });

/** A pack's understanding, as a headset has it. `modelsDir` is null for words alone. */
export function openMind(parcel: Parcel, modelsDir: string | null): Promise<Mind> {
  const key = `${parcel.version} ${modelsDir}`;
  const mind = minds.get(key) ?? build(unwrap(parcel), modelsDir);
  minds.set(key, mind);
  mind.catch(() => minds.delete(key));
  return mind;
}

async function build(pack: Pack, modelsDir: string | null): Promise<Mind> {
  const meaning = modelsDir
    ? await (await import('../../models/embedder/open-meaning.ts')).openMeaning(pack, modelsDir)
    : undefined;
  return { pack, meaning, understand: createUnderstand(pack, meaning) };
}
