import { Hono } from 'hono';
import {
  type Retired,
  type SheetImported,
  sheetFormatSchema,
  sheetNameSchema,
} from '../../protocol/studio.ts';
import { parsed, refuse } from '../refuse.ts';
import type { Services } from '../services.ts';
import type { Draft } from './draft.ts';

const MEDIA_TYPES = {
  xlsx: 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet',
  csv: 'text/csv; charset=utf-8',
};

/** The draft's facts, out to a spreadsheet and back into the draft. */
export function sheetRoutes({ content, audit }: Services, draft: Draft): Hono {
  const routes = new Hono();

  routes.get('/sheet', parsed('query', sheetFormatSchema), async (context) => {
    const { format } = context.req.valid('query');
    const { texts } = await draft.read();
    if (!(await content.read(texts)).parcel) refuse(422, 'The draft has faults.', 'has-faults');
    const { id } = content.current;
    return context.body(new Uint8Array(await content.desk.run('writeSheet', texts, id, format)), 200, {
      'content-type': MEDIA_TYPES[format],
      'content-disposition': `attachment; filename*=UTF-8''${encodeURIComponent(id)}-facts.${format}`,
    });
  });

  routes.post('/sheet', parsed('query', sheetNameSchema), async (context) => {
    const sheet = { ...context.req.valid('query'), bytes: new Uint8Array(await context.req.arrayBuffer()) };
    const account = context.get('account');
    const imported = await draft.hold(async (state): Promise<SheetImported> => {
      const { texts } = state;
      const read = await content.desk.run('readSheet', texts, content.current.id, content.folder.path, sheet);
      const retired: Retired = { approvals: [], recordings: [] };
      for (const [path, text] of read.changed) {
        const saved = await draft.save(state, { path, base: texts.get(path) ?? null, text }, account.name);
        if (saved.outcome !== 'saved') continue;
        retired.approvals.push(...saved.retired.approvals);
        retired.recordings.push(...saved.retired.recordings);
      }
      const ids = [...new Set(read.changes.map(({ id }) => id))];
      return { problems: read.problems, notes: read.notes, ids, retired };
    });
    if (imported.ids.length > 0) audit.note(account, 'sheet-imported', sheet.name);
    return context.json(imported);
  });
  return routes;
}
