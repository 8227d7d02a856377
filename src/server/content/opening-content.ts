import { existsSync } from 'node:fs';
import { loadPack } from '../../content/load-pack.ts';
import { InputError } from '../../content/problem.ts';
import { holdingsOf, readContentFiles } from '../../models/content-folder.ts';
import { openStore, storePath } from '../store/open-store.ts';
import type { Venue } from '../venue.ts';
import { lastGoodTexts } from './history.ts';
import { folderInUse } from './own-copy.ts';
import type { Texts } from './texts.ts';

type Place = Pick<Venue, 'contentDir' | 'dataDir' | 'report'> & { persona?: string };

/** What a server starts with: the files, or the last good version of them. With neither, it throws their faults. */
export async function openingContent(
  place: Place,
): Promise<Pick<Venue, 'pack' | 'contentDir' | 'contentFiles'>> {
  const { persona, dataDir, report } = place;
  const contentDir = folderInUse(place.contentDir, dataDir);
  if (contentDir !== place.contentDir) report(`Content: the curators' own copy, in ${contentDir}.`);
  const holdings = await holdingsOf(contentDir);
  try {
    const contentFiles = await readContentFiles(contentDir);
    return { contentDir, contentFiles, pack: loadPack(contentFiles, persona, holdings) };
  } catch (error) {
    const contentFiles = error instanceof InputError ? lastGood(dataDir, contentDir, persona) : undefined;
    if (!contentFiles) throw error;
    return { contentDir, contentFiles, pack: loadPack(contentFiles, persona, holdings) };
  }
}

function lastGood(dataDir: string, contentDir: string, persona: string | undefined): Texts | undefined {
  if (!existsSync(storePath(dataDir))) return undefined;
  const store = openStore(dataDir);
  try {
    return lastGoodTexts(store, contentDir, persona);
  } finally {
    store.close();
  }
}
