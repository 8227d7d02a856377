import { DAY_MS } from '../../protocol/days.ts';
import { type KeepsakeList, type ListedKeepsake, SLIP_DAYS } from '../../protocol/keepsake-desk.ts';
import type { Services } from '../services.ts';

const PAGE_SIZE = 20;
const RECENT = `keepsake_leaves AS leaves JOIN visits ON visits.id = visit_id JOIN headsets ON headsets.id = headset_id
  WHERE began_at_ms >= @sinceMs`;

type Flag = 'isUnderWay' | 'isReturn' | 'hasUnreadChapter';

/** A page of the keepsakes whose slips staff may still fetch. */
export function listKeepsakes(
  { store, settings }: Pick<Services, 'store' | 'settings'>,
  { headset, beforeMs = Number.MAX_SAFE_INTEGER }: { headset?: number; beforeMs?: number },
): KeepsakeList {
  const sinceMs = Date.now() - SLIP_DAYS * DAY_MS;
  const rows = store
    .prepare<object, Omit<ListedKeepsake, Flag> & Record<Flag, 0 | 1>>(
      `SELECT visit_id AS visitId, headsets.name AS headset, began_at_ms AS beganAtMs,
         ending IS NULL AS isUnderWay,
         leaf ->> '$.acquaintance.visits' > 1 AS isReturn,
         EXISTS (SELECT 1 FROM chapters WHERE keepsake_id = leaves.keepsake_id AND stage = 'new') AS hasUnreadChapter
       FROM ${RECENT} AND began_at_ms < @beforeMs AND headset_id = coalesce(@headset, headset_id)
       ORDER BY began_at_ms DESC LIMIT ${PAGE_SIZE + 1}`,
    )
    .all({ sinceMs, beforeMs, headset: headset ?? null });
  return {
    origin: settings.now.keepsakeOrigin,
    headsets: store
      .prepare<object, KeepsakeList['headsets'][number]>(
        `SELECT DISTINCT headsets.id, headsets.name FROM ${RECENT} ORDER BY headsets.id`,
      )
      .all({ sinceMs }),
    keepsakes: rows.slice(0, PAGE_SIZE).map((row) => ({
      ...row,
      isUnderWay: row.isUnderWay === 1,
      isReturn: row.isReturn === 1,
      hasUnreadChapter: row.hasUnreadChapter === 1,
    })),
    hasMore: rows.length > PAGE_SIZE,
  };
}
