import { afterEach, beforeEach, expect, test } from 'vitest';
import type { MoodWeek } from '../../../src/protocol/keepsake-desk.ts';
import { startTestServer, type TestServer } from '../start-test-server.ts';
import { beginCall, type CallOptions } from './pay-call.ts';

/** Sunday afternoon in London, and already Monday in Seoul. */
const MONDAY_IN_SEOUL = Date.parse('2024-03-03T16:00:00Z');

let server: TestServer;
beforeEach(async () => {
  server = await startTestServer();
  server.services.settings.change({ timeZone: 'Asia/Seoul' });
});
afterEach(() => server.close());

async function giveMoods(
  moods: [moment: 'arriving' | 'leaving', score: number][],
  options: CallOptions = {},
) {
  const call = await beginCall(server, options);
  for (const [moment, score] of moods) call.send({ kind: 'mood', moment, score });
  return { call, refusals: await call.deliver() };
}

async function weekOf(query = ''): Promise<MoodWeek> {
  return (await (await server.signIn('staff')).send('GET', `/api/staff/keepsakes/moods${query}`)).json();
}

test('a mood is stored once however often it is sent, and charted on the venue’s day', async () => {
  const options = { beganAtMs: MONDAY_IN_SEOUL };
  const { call } = await giveMoods(
    [
      ['arriving', 2],
      ['leaving', 5],
    ],
    options,
  );
  await call.deliver();
  await giveMoods(
    [
      ['arriving', 3],
      ['leaving', 3],
    ],
    options,
  );
  await giveMoods([['arriving', 4]], options);

  const week = await weekOf('?day=2024-03-10');
  const tally = { arriving: { count: 3, mean: 3 }, leaving: { count: 2, mean: 4 } };
  expect(week.days[0]).toEqual({ day: '2024-03-04', ...tally });
  expect(week.days[6]).toMatchObject({ day: '2024-03-10', arriving: { count: 0, mean: null } });
  expect(week).toMatchObject({ whole: tally, shifts: { better: 1, same: 1, worse: 0 }, after: '2024-03-11' });
  expect((await weekOf(`?day=${week.before}`)).whole.arriving.count).toBe(0);
});

test('a repeat by the same visitor on the same day replaces it', async () => {
  const { call } = await giveMoods([['arriving', 1]]);
  const known = await (
    await server.pairHeadset().send('POST', '/api/headset/keepsakes/returning', call.ticket)
  ).json();
  await giveMoods([['arriving', 4]], { known, beganAtMs: call.records[0].atMs });
  const week = await weekOf(`?day=${server.services.settings.dayOf(call.records[0].atMs)}`);
  expect(week.whole.arriving).toEqual({ count: 1, mean: 4 });
});

test('no mood is taken from a child, without consent, or off the scale', async () => {
  expect((await giveMoods([['arriving', 3]], { audience: 'child' })).refusals).toHaveLength(1);
  expect((await giveMoods([['arriving', 3]], { keeps: false })).refusals).toHaveLength(1);
  expect((await giveMoods([['arriving', 6]])).refusals).toHaveLength(1);
  expect(await weekOf()).toMatchObject({ whole: { arriving: { count: 0 } }, after: null });
});
