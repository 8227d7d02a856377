import { closeSync, mkdirSync, openSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { fileError } from '../../models/file-error.ts';
import { MIGRATIONS } from './migrations.ts';

export type Store = Database.Database;

export function storePath(dataDir: string): string {
  return join(dataDir, 'munan.sqlite');
}

/** Opens the data folder's database, and brings it up to this release's version. */
export function openStore(dataDir: string, migrations = MIGRATIONS): Store {
  const path = storePath(dataDir);
  mkdirSync(dataDir, { recursive: true });
  // SQLite would make it readable by every user of the machine.
  closeSync(openSync(path, 'a', 0o600));
  const store = new Database(path);
  try {
    store.pragma('journal_mode = WAL');
    // A receipt promises that the records outlive a power cut, and a deletion that the words are overwritten.
    store.pragma('synchronous = FULL');
    store.pragma('secure_delete = ON');
    store.pragma('foreign_keys = ON');
    migrate(store, migrations);
    return store;
  } catch (error) {
    store.close();
    throw fileError(path, `cannot be opened: ${(error as Error).message}`);
  }
}

export function versionOf(store: Store): number {
  return store.pragma('user_version', { simple: true }) as number;
}

function migrate(store: Store, migrations: readonly string[]): void {
  const version = versionOf(store);
  if (version === migrations.length) return;
  if (version > migrations.length)
    throw new Error(
      `it is version ${version}, from a later Munan; this one reads up to ${migrations.length}`,
    );
  store.transaction(() => {
    for (const migration of migrations.slice(version)) store.exec(migration);
    store.pragma(`user_version = ${migrations.length}`);
  })();
}
