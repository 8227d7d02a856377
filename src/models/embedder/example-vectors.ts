import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import PQueue from 'p-queue';
import type { Pack } from '../../content/pack.ts';
import { exampleTexts } from '../../engine/understand/meaning.ts';
import { modelFolder } from '../downloads/has-model.ts';
import { EMBEDDER } from './embedder-manifest.ts';
import { loadEmbedder } from './load-embedder.ts';
import { packVectors, quantise, VECTORS_FORMAT } from './packed-vectors.ts';
import { VectorCache } from './vector-cache.ts';

export type OnVectorProgress = (done: number, total: number) => void;

const TEXTS_BETWEEN_SAVES = 200;
const CACHE_FILE = `vectors-${EMBEDDER.revision.slice(0, 8)}-${EMBEDDER.prepare.version}-${VECTORS_FORMAT}.bin`;

/** Two versions share nearly all their texts, so the second waits and finds them cached. */
const turns = new PQueue({ concurrency: 1 });

/**
 * The vectors of a pack's examples, packed. Only texts that are new to the cache are embedded, and
 * progress counts those alone. The work is saved as it goes, so a stopped run loses little.
 */
export function exampleVectors(
  pack: Pack,
  modelsDir: string,
  onProgress: OnVectorProgress = () => {},
): Promise<Uint8Array<ArrayBuffer>> {
  return turns.add(() => embedExamples(pack, modelsDir, onProgress), { throwOnTimeout: true });
}

async function embedExamples(
  pack: Pack,
  modelsDir: string,
  onProgress: OnVectorProgress,
): Promise<Uint8Array<ArrayBuffer>> {
  const folder = modelFolder(EMBEDDER, modelsDir);
  const cache = await VectorCache.open(join(folder, CACHE_FILE));
  const texts = exampleTexts(pack);
  const missing = [...new Set(texts)].filter((text) => !cache.get(text));

  for (const [at, text] of missing.entries()) {
    const embed = await loadEmbedder(folder);
    if (!cache.get(text)) cache.set(text, quantise(await embed(text)));
    const done = at + 1;
    onProgress(done, missing.length);
    if (done % TEXTS_BETWEEN_SAVES === 0 || done === missing.length) await cache.save();
    // The model holds the thread while it runs, and a server has requests waiting.
    await setImmediate();
  }
  return packVectors(texts.flatMap((text) => cache.get(text) ?? []));
}
