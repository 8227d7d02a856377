import { afterEach, expect, test } from 'vitest';
import { startTestServer } from '../server/start-test-server.ts';
import type { App } from './harness/app.ts';
import { openPage } from './harness/open-page.ts';
import { play as bow } from './play/greeting.ts';

let app: App;
afterEach(() => app.close());

async function choose(id: string) {
  await app.until(({ cards, attitude }) => attitude === 'listening' && cards.some((card) => card.id === id));
  await app.run(1, app.fps);
  await app.input.click(`card:${id}`);
  await app.run(0.5, app.fps);
}

test('on a family day the room shows the challenge, the seal, the cabinet and the gift', async () => {
  const server = await startTestServer({ appDir: process.env.MUNAN_APP_DIR });
  server.services.settings.change({ court: 'family-day' });
  app = await openPage(server.link, { device: 'quest', language: 'en', activities: ['greeting'] }, () =>
    server.close(),
  );
  await app.enter();
  await app.arrive();

  await app.reachStep('greeting', 'attempt');
  await app.until(({ cards, attitude }) => attitude === 'listening' && cards[0]?.kind === 'option');
  await app.choose(app.view().cards[0]);
  await app.until(({ lesson, attitude }) => lesson?.task && attitude === 'listening');
  const secondsLeft = async () => Number.parseInt((await app.words('incense'))[0], 10);
  await app.run(0.5, app.fps);
  const atFirst = await secondsLeft();
  await app.run(5, app.fps);
  expect(atFirst).toBe(45);
  expect(await secondsLeft()).toBe(40);

  await bow(app, 'good');
  await app.until(({ lesson }) => !lesson);
  await app.run(2.5, app.fps);
  expect(await app.words('seal-leaf')).toEqual([
    'The Greeting',
    'You paid her the morning greeting',
    '1 of 12',
  ]);
  expect(await app.words('incense')).toEqual([]);

  await choose('choice-dasik');
  await app.until(({ attitude }) => attitude === 'listening');
  await app.run(1, app.fps);
  expect(await app.words('cabinet-tags')).toEqual(expect.arrayContaining(['35 tokens', 'Yours']));
  expect(await app.has('gifts')).toBe(false);
  await choose('choice-dasik');
  await choose('choice-shut');
  await app.run(3, app.fps);
  expect(await app.has('gifts')).toBe(true);
  expect(await app.has('cabinet')).toBe(false);

  await choose('intent-court-matters');
  await choose('choice-seals');
  expect(await app.words('seal-leaf')).toEqual(['Your seals', '1 of 12']);
  await choose('intent-court-matters');
  await choose('choice-household');
  await app.run(6, app.fps);
  expect(await app.words('fiction')).toEqual(['An invented story']);

  const worst = await app.page.evaluate(() => driver.graphics.worst);
  expect(worst.drawCalls).toBeLessThanOrEqual(100);
  expect(worst.textureBytes).toBeLessThanOrEqual(128e6);
});
