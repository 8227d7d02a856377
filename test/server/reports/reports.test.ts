import { strFromU8, unzipSync } from 'fflate';
import readExcelFile from 'read-excel-file/node';
import { afterAll, expect, it } from 'vitest';
import { shippedPack } from '../../shipped-pack.ts';
import { deliver, ended, line, toldVisit } from '../records/told-visit.ts';
import { startTestServer } from '../start-test-server.ts';

const FORMULA = '=HYPERLINK("x","효")';
const shipped = await shippedPack();
const [mission] = shipped.visit.missions;
const missions = [{ ...mission, title: { ko: FORMULA, en: FORMULA } }];
const server = await startTestServer({ pack: { ...shipped, visit: { ...shipped.visit, missions } } });
afterAll(() => server.close());
server.services.settings.change({ timeZone: 'Asia/Seoul' });
const curator = await server.signIn('curator');
const get = (query: string) => curator.send('GET', `/api/account/report${query}`);

const waits = Array.from({ length: 100 }, (_, index) => ({
  type: 'wait',
  stage: 'wording',
  ms: 20 * (index + 1),
}));
const lastMinuteOfMay = Date.parse('2026-05-31T23:59:00+09:00');
const firstMinuteOfJune = Date.parse('2026-06-01T00:01:00+09:00');
const inTea = [
  { type: 'phase', phase: 'engagement' },
  { type: 'step', activity: 'tea', step: 'attempt' },
];
const records = [
  toldVisit([...waits, line('a', 'claude'), { type: 'mission', mission: mission.id }, ended()], {
    atMs: lastMinuteOfMay,
  }),
  toldVisit([line('a'), line('b'), ...inTea, ended('left')], {
    atMs: firstMinuteOfJune,
    language: 'en',
    audience: 'child',
  }),
  toldVisit([ended('staff')], { atMs: firstMinuteOfJune }),
].flat();
const headset = server.pairHeadset();
await deliver(headset, records);
await deliver(headset, records);
server.services.visits.erase([records[0].visit]);

it("counts each visit once, on the venue's day, even after it is deleted", async () => {
  const report = await (await get('?from=2026-05-31&to=2026-06-02')).json();
  expect(report).toMatchObject({
    days: [
      { day: '2026-05-31', visits: 1, finished: 1 },
      { day: '2026-06-01', visits: 2, finished: 0 },
      { day: '2026-06-02', visits: 0, finished: 0 },
    ],
    meanMinutes: 103 / 60,
    children: 1,
    missions: [{ id: mission.id, count: 1 }],
    tiers: { claude: 1, venue: 0, webllm: 0, script: 2 },
  });
  expect(report.leftAt.filter(({ count }) => count > 0).map(({ id }) => id)).toEqual(['greeting', 'tea']);
});

it('gives waits to within a twentieth, and none for a stage that nobody waited at', async () => {
  const [hearing, wording] = (await (await get('?from=2026-05-31&to=2026-05-31')).json()).waits;
  expect(hearing).toMatchObject({ count: 0, medianMs: null });
  expect(Math.abs(wording.medianMs / 1000 - 1)).toBeLessThan(0.05);
  expect(Math.abs(wording.p95Ms / 1900 - 1)).toBeLessThan(0.05);
});

it('exports a workbook with its Korean whole and no formula in it', async () => {
  const bytes = Buffer.from(
    await (await get('.xlsx?from=2026-05-31&to=2026-06-01&language=ko')).arrayBuffer(),
  );
  const sheets = await readExcelFile(bytes);
  expect(sheets[0].data[2]).toEqual([new Date('2026-06-01'), 2, 0, 0]);
  expect(sheets.find(({ sheet }) => sheet === '배운 주제').data[1]).toEqual([FORMULA, 1]);
  for (const part of Object.values(unzipSync(bytes))) expect(strFromU8(part)).not.toMatch(/<f[ >]/);
});

it.each(['?from=2026-06-02&to=2026-06-01', '?from=1900-01-01&to=2026-06-01', '?from=June&to=July', ''])(
  'refuses the period "%s"',
  async (query) => expect((await get(query)).status).toBe(400),
);
