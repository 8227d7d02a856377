import type { Pack } from '../../content/pack.ts';
import { VOICED_LINES_PATH, voicedLinesSchema } from '../../protocol/voiced-lines.ts';
import { FILES_CACHE } from './cache-names.ts';
import { filesOf, PACK_PATH } from './files-of.ts';
import { Shelf } from './shelf.ts';
import { VoiceShelves } from './voice-shelves.ts';

export interface Holdings {
  app: boolean;
  content: boolean;
  models: boolean;
  lines: { held: number; total: number };
}

const NOTHING: Holdings = { app: false, content: false, models: false, lines: { held: 0, total: 0 } };

/** What the headset holds just now. It asks nothing of the server. */
export async function surveyHoldings(pack: Pack): Promise<Holdings> {
  if (!globalThis.caches || !(await caches.has(FILES_CACHE))) return NOTHING;
  const shelf = await Shelf.open(FILES_CACHE);
  const { needed, models } = filesOf(pack);
  const holdsAll = async (paths: string[]): Promise<boolean> => (await shelf.lacking(paths)).length === 0;
  return {
    // A worker becomes active only once it has stored every file of the app.
    app: Boolean((await navigator.serviceWorker.getRegistration())?.active),
    content: await holdsAll([PACK_PATH, ...needed]),
    models: await holdsAll(models),
    lines: await countLines(await shelf.read(VOICED_LINES_PATH)),
  };
}

async function countLines(list: unknown): Promise<Holdings['lines']> {
  const voiced = voicedLinesSchema.safeParse(list).data;
  if (!voiced?.voice) return NOTHING.lines;
  const shelves = await VoiceShelves.open(voiced.voice);
  return { held: voiced.paths.length - (await shelves.lacking(voiced.paths)).length, total: voiced.total };
}
