import { afterAll, beforeAll, expect, test } from 'vitest';
import { FLOOR_PATH } from '../../src/protocol/floor.ts';
import type { KeepsakePage } from '../../src/protocol/keepsake-page.ts';
import type { App } from '../browser/harness/app.ts';
import { openPage } from '../browser/harness/open-page.ts';
import { modelStrokes, Writer } from '../browser/play/calligraphy.ts';
import { payCall } from '../server/keepsakes/pay-call.ts';
import { startTestServer, type TestServer } from '../server/start-test-server.ts';

let server: TestServer;
let app: App;
beforeAll(async () => {
  server = await startTestServer({ appDir: process.env.MUNAN_APP_DIR });
  server.services.settings.change({ keepsakeOrigin: 'https://keepsakes.example' });
  app = await openPage(server.link, { device: 'desktop', activities: ['calligraphy'] }, () => server.close());
});
afterAll(() => app.close());

async function press(...names: string[]) {
  for (const name of names) await app.input.click(name);
}

async function shown() {
  await app.run(0.1);
  return (await app.words('page')).join('\n');
}

test('a visitor types their code, gives two moods, brushes three strokes, and finds them on the same keepsake', async () => {
  const earlier = await payCall(server, ['My name is Marisol'], { beganAtMs: Date.now() - 3_600_000 });
  const { code } = earlier.ticket;
  await app.enter();
  await press('language:en', 'age:adult', 'understood', 'keep:yes', 'has-code', 'listen:sound');
  const wrong = code.endsWith('0') ? '1' : '0';
  await press(...[...code.slice(0, -1), wrong, 'enter'].map((key) => `code:${key}`));
  await expect.poll(shown, { timeout: 60_000 }).toContain('No keepsake has this code');
  await press(...['erase', code.at(-1), 'enter'].map((key) => `code:${key}`));
  await expect.poll(shown, { timeout: 60_000 }).toContain('how do you feel');
  await press('mood:2');

  await app.reachStep('calligraphy', 'attempt');
  expect(app.said().join(' ')).toContain('Marisol');
  const writer = new Writer(app);
  await writer.dip();
  await writer.write((await modelStrokes(app)).slice(0, 3));
  await press('done');
  await app.until(({ ended }) => ended);
  await app.run(5, 4);
  await press('mood:5');
  expect(await shown()).toContain(`${code.slice(0, 5)}-${code.slice(5)}`);
  await app.run(61, 1);
  expect(await shown()).not.toContain(code.slice(0, 5));

  const moods = () => server.services.store.prepare('SELECT score FROM moods ORDER BY moment').pluck().all();
  await expect.poll(() => shown().then(moods), { timeout: 60_000 }).toEqual([2, 5]);
  const { visits }: KeepsakePage = await earlier.page();
  expect(visits.map(({ brushwork }) => brushwork?.strokes.length)).toEqual([3, undefined]);
});

test('a code that staff entered needs no typing, and a visitor who keeps no words is asked no mood', async () => {
  const { ticket } = await payCall(server, ['My name is Bartholomew']);
  const [headset] = server.services.headsets.list();
  const booking = { returnCode: ticket.code.toLowerCase() };
  const staff = await server.signIn('staff');
  expect((await staff.send('PUT', `${FLOOR_PATH}/headsets/${headset.id}/booking`, booking)).ok).toBe(true);
  await press('begin', 'language:en', 'age:adult', 'understood', 'keep:no', 'listen:sound');
  await expect.poll(() => shown().then(() => app.visits), { timeout: 60_000 }).toBe(2);
  expect(await app.has('mood:skip')).toBe(false);
  await app.until(({ attitude }) => attitude === 'listening');
  expect(app.said().join(' ')).toContain('Bartholomew');
});
