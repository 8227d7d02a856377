import { Hono } from 'hono';
import {
  RECORDS_PATH,
  type RecordReceipt,
  recordBatchSchema,
  visitRecordSchema,
} from '../../protocol/records.ts';
import { parsed } from '../refuse.ts';
import type { Services } from '../services.ts';
import { RecordRefusal } from './visits.ts';

/** A smaller difference between the two clocks is the network's delay. */
const CLOCK_TOLERANCE_MS = 60_000;

export function recordRoutes({ store, visits }: Services): Hono {
  const takeOne = store.transaction((headsetId: number, sent: unknown, correctionMs: number) => {
    const { data: record, error } = visitRecordSchema.safeParse(sent);
    if (!record) throw new RecordRefusal(`it is not a record: see ${error.issues[0]?.path.join('.')}`);
    visits.take(headsetId, {
      ...record,
      atMs: Math.min(Date.now(), Math.max(0, record.atMs + correctionMs)),
    });
  });

  const takeAll = store.transaction((headsetId: number, records: unknown[], correctionMs: number) => {
    const refused: RecordReceipt['refused'] = [];
    records.forEach((sent, index) => {
      try {
        takeOne(headsetId, sent, correctionMs);
      } catch (error) {
        if (!(error instanceof RecordRefusal)) throw error;
        refused.push({ index, cause: error.message });
      }
    });
    return { refused };
  });

  return new Hono().post(RECORDS_PATH, parsed('json', recordBatchSchema), (context) => {
    const { records, sentAtMs } = context.req.valid('json');
    const skewMs = Date.now() - sentAtMs;
    const correctionMs = Math.abs(skewMs) > CLOCK_TOLERANCE_MS ? skewMs : 0;
    return context.json(takeAll(context.get('headset').id, records, correctionMs) satisfies RecordReceipt);
  });
}
