import { Hono } from 'hono';
import { z } from 'zod';
import { periodSchema, REPORT_PATH } from '../../protocol/reports.ts';
import { parsed } from '../refuse.ts';
import type { Feature, Services } from '../services.ts';
import { makeReport } from './make-report.ts';
import { reportWorkbook } from './report-workbook.ts';
import { Tallies } from './tallies.ts';

const XLSX = 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet';

export function openReports(services: Services): Feature {
  const tallies = new Tallies(services.store);
  services.visits.onRecord((arrival) => tallies.count(arrival));

  const routes = new Hono();
  routes.get(REPORT_PATH, parsed('query', periodSchema), (context) =>
    context.json(makeReport(services, tallies, context.req.valid('query'))),
  );
  const exportSchema = periodSchema.safeExtend({ language: z.enum(['ko', 'en']).default('ko') });
  routes.get(`${REPORT_PATH}.xlsx`, parsed('query', exportSchema), async (context) => {
    const { language, ...period } = context.req.valid('query');
    const workbook = await reportWorkbook(makeReport(services, tallies, period), language);
    const disposition = `attachment; filename="munan-${period.from}-${period.to}.xlsx"`;
    return context.body(new Uint8Array(workbook), 200, {
      'content-type': XLSX,
      'content-disposition': disposition,
    });
  });
  return { routes };
}
