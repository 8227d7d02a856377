import { Hono } from 'hono';
import { z } from 'zod';
import type { Pack } from '../../content/pack.ts';
import type { RecordBody } from '../../protocol/records.ts';
import {
  type Moment,
  VISITS_PATH,
  type VisitHistory,
  type VisitSummary,
} from '../../protocol/visit-history.ts';
import { parsed, refuse } from '../refuse.ts';
import type { Services } from '../services.ts';
import { type StoredVisit, VISIT_COLUMNS } from './visits.ts';

type Row = StoredVisit & { headset: string };
const WITH_HEADSET = `SELECT ${VISIT_COLUMNS}, headsets.name AS headset FROM visits JOIN headsets ON headsets.id = headset_id`;

/** For a complaint: the visits of a day, and what was said in one. */
export function historyRoutes({ store, content, audit }: Services): Hono {
  const routes = new Hono();

  routes.get(VISITS_PATH, parsed('query', z.object({ day: z.iso.date() })), (context) => {
    const rows = store.prepare<[string], Row>(`${WITH_HEADSET} WHERE day = ? ORDER BY began_at_ms DESC`);
    return context.json(rows.all(context.req.valid('query').day).map(summaryOf));
  });

  routes.get(`${VISITS_PATH}/:id`, (context) => {
    const row =
      store.prepare<[string], Row>(`${WITH_HEADSET} WHERE visits.id = ?`).get(context.req.param('id')) ??
      refuse(404, 'That visit has been deleted, or has expired.', 'gone');
    const records = store
      .prepare<[string], { seq: number; atMs: number; body: string }>(
        "SELECT seq, at_ms AS atMs, body FROM records WHERE visit_id = ? AND type != 'event' ORDER BY seq",
      )
      .all(row.id);
    const moments = records.flatMap(
      ({ body, ...when }) => momentOf(content.current, when, JSON.parse(body)) ?? [],
    );
    audit.note(context.get('account'), 'visit-read', `${row.headset}, ${row.day}, ${row.id.slice(0, 8)}`);
    return context.json({ ...summaryOf(row), moments } satisfies VisitHistory);
  });
  return routes;
}

function summaryOf(row: Row): VisitSummary {
  const { id, headset, beganAtMs, endedAtMs, ending, language, audience, packVersion } = row;
  const choices = {
    maySend: !!row.maySend,
    mayKeep: !!row.mayKeep,
    areLinesExpired: !!row.areRecordsExpired,
  };
  return { id, headset, beganAtMs, endedAtMs, ending, language, audience, packVersion, ...choices };
}

function momentOf(pack: Pack, when: Pick<Moment, 'seq' | 'atMs'>, body: RecordBody): Moment | undefined {
  if (body.type === 'line' || body.type === 'words' || body.type === 'alert') return { ...when, ...body };
  if (body.type !== 'step' || body.step !== 'demonstrate') return undefined;
  const title = pack.activities.find(({ id }) => id === body.activity)?.title ?? { en: body.activity };
  return { ...when, type: 'activity', title };
}
