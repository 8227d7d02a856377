import type { Store } from './open-store.ts';

const RETRY_MS = 1000;
const retries = new WeakMap<Store, NodeJS.Timeout>();

/**
 * Deleted rows linger in the write-ahead log until it is emptied. A transaction, a backup under way or a full
 * disk prevents that. Waiting would stall every headset, so it is tried again until it can be done.
 */
export function wipeDeleted(store: Store): void {
  clearTimeout(retries.get(store));
  if (store.open && !emptyLog(store)) retries.set(store, setTimeout(wipeDeleted, RETRY_MS, store).unref());
}

function emptyLog(store: Store): boolean {
  const patienceMs = store.pragma('busy_timeout', { simple: true });
  store.pragma('busy_timeout = 0');
  try {
    return store.pragma('wal_checkpoint(TRUNCATE)', { simple: true }) === 0;
  } catch {
    return false;
  } finally {
    store.pragma(`busy_timeout = ${patienceMs}`);
  }
}
