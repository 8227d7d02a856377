import type { Store } from '../store/open-store.ts';
import { wipeDeleted } from '../store/wipe-deleted.ts';

/** Removes all that is held of these visits, from the disk too. The reports' counts name nobody, and stay. */
export function eraseVisits(store: Store, ids: string[]): void {
  const remove = store.prepare('DELETE FROM visits WHERE id = ?');
  const remember = store.prepare('INSERT OR IGNORE INTO erased_visits VALUES (?)');
  store.transaction(() => {
    for (const id of ids) {
      remove.run(id);
      remember.run(id);
    }
  })();
  wipeDeleted(store);
}
