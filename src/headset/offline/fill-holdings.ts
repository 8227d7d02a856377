import { fingerprint } from '../../content/fingerprint.ts';
import type { Pack } from '../../content/pack.ts';
import { VOICED_LINES_PATH, type VoicedLines, voicedLinesSchema } from '../../protocol/voiced-lines.ts';
import { FILES_CACHE } from './cache-names.ts';
import { filesOf, PACK_PATH } from './files-of.ts';
import { askServer, Shelf } from './shelf.ts';
import { VoiceShelves } from './voice-shelves.ts';

/** Left free for the outbox, which matters more than any sound. */
const RESERVE_BYTES = 100e6;
const CLIPS_BETWEEN_ROOM_CHECKS = 200;

/**
 * Fetches whatever the headset lacks for a visit with no server: content, then her voice, then models.
 * It waits for `turn` before each file, and resolves with whether there is no more to come.
 * If it rejects, the next call carries on from there.
 */
export async function fillHoldings(pack: Pack, turn: () => Promise<void>): Promise<boolean> {
  const shelf = await Shelf.open(FILES_CACHE);
  const { needed, recordings, models } = filesOf(pack);
  async function refresh(path: string): Promise<boolean> {
    await turn();
    return shelf.refresh(path, pack.version);
  }

  for (const path of needed) if (!(await refresh(path))) throw new Error(`The server has no ${path}.`);
  // Only now, so that the held pack always has its files.
  await shelf.write(PACK_PATH, pack, pack.version);
  for (const path of recordings) await refresh(path);

  const list = await askServer(VOICED_LINES_PATH, 'GET');
  const voiced = voicedLinesSchema.parse(await list?.json());
  // A server that has just started has no voice yet, which is no reason to forget the one that is held.
  if (voiced.voice !== null) {
    await shelf.write(VOICED_LINES_PATH, voiced, fingerprint(voiced));
    await fillVoice(voiced.voice, voiced, turn);
  }

  await requireRoom();
  for (const path of models) if (!(await refresh(path))) break;
  await shelf.keepOnly([PACK_PATH, VOICED_LINES_PATH, ...needed, ...recordings, ...models]);
  return voiced.voice !== null && voiced.paths.length >= voiced.total;
}

async function fillVoice(
  voice: string,
  { paths, total }: VoicedLines,
  turn: () => Promise<void>,
): Promise<void> {
  const shelves = await VoiceShelves.open(voice);
  for (const [index, path] of (await shelves.lacking(paths)).entries()) {
    await turn();
    if (index % CLIPS_BETWEEN_ROOM_CHECKS === 0) await requireRoom();
    await shelves.fetch(path);
  }
  if (paths.length < total) return;

  // The older caches answer first, so she keeps her old voice until the new one is whole.
  await turn();
  await shelves.keepOnly(paths);
}

async function requireRoom(): Promise<void> {
  const { quota = Number.POSITIVE_INFINITY, usage = 0 } = await navigator.storage.estimate();
  if (quota - usage < RESERVE_BYTES) throw new Error('The browser has too little storage left.');
}
