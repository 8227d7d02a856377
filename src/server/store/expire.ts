import { setImmediate as nextTurn } from 'node:timers/promises';
import { DAY_MS } from '../../protocol/days.ts';
import type { GallerySettings } from '../../protocol/gallery-settings.ts';
import type { Store } from './open-store.ts';
import { wipeDeleted } from './wipe-deleted.ts';

/** Few enough that no headset waits on the server while they go. */
const VISITS_AT_ONCE = 10;

/** Deletes whatever has been kept for as long as the settings allow. */
export async function expire(store: Store, settings: GallerySettings, nowMs: number): Promise<void> {
  const before = (days: number): number => nowMs - days * DAY_MS;
  const deleteVisits = store.prepare(
    `DELETE FROM visits WHERE id IN (SELECT id FROM visits WHERE began_at_ms < ? LIMIT ${VISITS_AT_ONCE})`,
  );
  const markExpired = store.prepare<[number], { id: string }>(
    `UPDATE visits SET are_records_expired = 1 WHERE id IN (
       SELECT id FROM visits WHERE NOT may_keep AND NOT are_records_expired AND began_at_ms < ? LIMIT ${VISITS_AT_ONCE}
     ) RETURNING id`,
  );
  const deleteRecordsOf = store.prepare('DELETE FROM records WHERE visit_id = ?');
  const deleteRecords = store.transaction(() => {
    const visits = markExpired.all(before(settings.linesDays));
    for (const { id } of visits) deleteRecordsOf.run(id);
    return visits.length;
  });

  while (store.open && deleteVisits.run(before(settings.visitDays)).changes > 0) await nextTurn();
  while (store.open && deleteRecords() > 0) await nextTurn();
  if (!store.open) return;
  store.prepare('DELETE FROM audit WHERE at_ms < ?').run(before(settings.auditDays));
  store.prepare('DELETE FROM logins WHERE expires_at_ms <= ?').run(nowMs);
  wipeDeleted(store);
}
