import { join } from 'node:path';
import { serveStatic } from '@hono/node-server/serve-static';
import { Hono } from 'hono';
import {
  DEVICE_CHECK_PATH,
  DEVICE_REPORT_PATH,
  DEVICES_PATH,
  type DeviceReports,
  deviceReportSchema,
} from '../../protocol/device-report.ts';
import { parsed } from '../refuse.ts';
import type { Feature, Services } from '../services.ts';

/** The device check's page, and the latest report of each headset. */
export function openDevices({ venue, store, headsets }: Services): Feature {
  const routes = new Hono();
  const keep = store.prepare('INSERT OR REPLACE INTO device_reports VALUES (?, ?, ?)');
  const find = store.prepare<[number], { atMs: number; report: string }>(
    'SELECT at_ms AS atMs, report FROM device_reports WHERE headset_id = ?',
  );

  routes.get(DEVICE_CHECK_PATH, serveStatic({ path: join(venue.appDir, 'index.html') }));
  routes.get(`${DEVICE_CHECK_PATH}/`, (context) => context.redirect(DEVICE_CHECK_PATH));

  routes.get(DEVICE_REPORT_PATH, (context) => context.json(context.get('headset')));
  routes.put(DEVICE_REPORT_PATH, parsed('json', deviceReportSchema), (context) => {
    keep.run(context.get('headset').id, Date.now(), JSON.stringify(context.req.valid('json')));
    return context.json({});
  });

  routes.get(DEVICES_PATH, (context) => {
    const reports: DeviceReports = {};
    for (const { id } of headsets.list()) {
      const row = find.get(id);
      if (row) reports[id] = { ...JSON.parse(row.report), atMs: row.atMs };
    }
    return context.json(reports);
  });
  return { routes };
}
