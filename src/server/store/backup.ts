import { existsSync } from 'node:fs';
import { chmod, copyFile, mkdir, mkdtemp, rename, rm } from 'node:fs/promises';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { InputError } from '../../content/problem.ts';
import { fileError } from '../../models/file-error.ts';
import { eraseVisits } from '../records/erase-visits.ts';
import { openStore, type Store, storePath, versionOf } from './open-store.ts';

function fail(path: string, cause: string): never {
  throw fileError(path, cause);
}

/** One whole and consistent file, taken while the server runs or not. */
export async function backUp(dataDir: string, path: string): Promise<void> {
  const source = storePath(dataDir);
  if (!existsSync(source)) fail(source, 'does not exist; name the folder that the server uses with --data');
  if (existsSync(path)) fail(path, 'exists already; a backup never replaces a file');
  const partial = `${path}.partial`;
  const store = new Database(source, { fileMustExist: true });
  try {
    // Its folder is not made for it: that would pass a drive that is not mounted for one that is.
    store.prepare('VACUUM INTO ?').run(partial);
    await chmod(partial, 0o600);
    await rename(partial, path);
  } catch (error) {
    await rm(partial, { force: true });
    fail(path, `could not be written: ${(error as Error).message}`);
  } finally {
    store.close();
  }
}

/** Puts a backup in the store's place. Resolves with where the store that it replaced was put, if there was one. */
export async function restore(dataDir: string, path: string): Promise<string | undefined> {
  const target = storePath(dataDir);
  await mkdir(dataDir, { recursive: true });
  const trialDir = await mkdtemp(join(dataDir, 'restoring-'));
  try {
    await copyFile(path, storePath(trialDir)).catch((error: Error) =>
      fail(path, `cannot be read: ${error.message}`),
    );
    const { erased, revoked } = existsSync(target) ? undoneIn(target) : NOTHING_UNDONE;
    const restored = openBackup(trialDir, path);
    // What a visitor has deleted since must not come back, nor a lost headset, nor a login that has ended.
    eraseVisits(restored, erased);
    const revoke = restored.prepare(
      'UPDATE headsets SET token_hash = NULL WHERE id = ? AND paired_at_ms = ?',
    );
    for (const headset of revoked) revoke.run(headset);
    restored.exec('DELETE FROM logins');
    restored.close();

    const aside = existsSync(target) ? join(dataDir, `replaced-${Date.now()}.sqlite`) : undefined;
    // A log left beside the new file would be taken for its own.
    for (const suffix of ['', '-wal', '-shm'])
      if (existsSync(target + suffix))
        await (aside ? rename(target + suffix, aside + suffix) : rm(target + suffix));
    await chmod(storePath(trialDir), 0o600);
    await rename(storePath(trialDir), target);
    return aside;
  } finally {
    await rm(trialDir, { recursive: true });
  }
}

function openBackup(trialDir: string, path: string): Store {
  let copy: Store | undefined;
  try {
    copy = new Database(storePath(trialDir));
    if (copy.pragma('integrity_check', { simple: true }) !== 'ok') throw new Error('it is damaged');
    const isOurs =
      versionOf(copy) > 0 && copy.prepare("SELECT 1 FROM sqlite_schema WHERE name = 'erased_visits'").get();
    if (!isOurs) throw new Error('it holds other tables');
    copy.close();
    return openStore(trialDir);
  } catch (error) {
    copy?.close();
    const cause = error instanceof InputError ? error.problems[0]?.cause : (error as Error).message;
    return fail(path, `is not a backup that this Munan can restore: ${cause}`);
  }
}

interface Undone {
  erased: string[];
  revoked: [id: number, pairedAtMs: number][];
}
const NOTHING_UNDONE: Undone = { erased: [], revoked: [] };

/** Also proves that no server has the store open. A damaged store, which is the usual reason to restore, has none. */
function undoneIn(path: string): Undone {
  const store = new Database(path, { timeout: 0 });
  try {
    store.pragma('locking_mode = EXCLUSIVE');
    store.exec('BEGIN EXCLUSIVE; COMMIT');
    return {
      erased: store.prepare<[], string>('SELECT id FROM erased_visits').pluck().all(),
      revoked: store
        .prepare<[], Undone['revoked'][number]>(
          'SELECT id, paired_at_ms FROM headsets WHERE token_hash IS NULL',
        )
        .raw()
        .all(),
    };
  } catch (error) {
    if ((error as { code: string }).code === 'SQLITE_BUSY') fail(path, 'is in use; stop the server first');
    return NOTHING_UNDONE;
  } finally {
    store.close();
  }
}
