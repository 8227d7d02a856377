import { Euler, Quaternion } from 'three';
import { afterEach, describe, expect, test } from 'vitest';
import { VISITOR_EYE } from '../../src/stage/layout.ts';
import { type FakeClaude, startFakeClaude } from '../fakes/messages-api.ts';
import { type App, openApp } from './harness/open-app.ts';

let app: App;
let claude: FakeClaude | undefined;
afterEach(async () => {
  await claude?.close();
  claude = undefined;
  await app.close();
});

/** The app draws from the left eye, which is this far from the middle. */
const HALF_IPD_M = 0.032;

function expectSeated() {
  expect(app.eye.y).toBeCloseTo(VISITOR_EYE.y, 2);
  expect(app.eye.distanceTo(VISITOR_EYE)).toBeLessThan(HALF_IPD_M + 0.005);
}

async function askFirstQuestion() {
  await app.until(({ cards }) => cards.some(({ kind }) => kind === 'question'));
  const card = app.view().cards.find(({ kind }) => kind === 'question');
  await app.choose(card);
  await app.until(({ attitude }) => attitude === 'speaking');
  expect(app.notices().findLast(({ type }) => type === 'heard').text).toBe(card.label);
}

describe.each(['quest', 'hands'] as const)('on the %s device', (device) => {
  test('the room is placed for eyes at 1.0, 1.2 and 1.8 m, and again on recentring', async () => {
    app = await openApp({ device, eyeHeightM: 1 });
    await app.enter();
    expectSeated();
    await app.arrive();
    await askFirstQuestion();

    for (const heightM of [1.2, 1.8]) {
      await app.page.evaluate(() => driver.headset.device.activeSession.end());
      await app.run(0.5, 4);
      await app.page.evaluate((y) => driver.headset.device.position.set(-0.5, y, 0.7), heightM);
      await app.page.getByTestId('enter-xr').click();
      await app.page.locator('.bar').waitFor({ state: 'detached' });
      await app.run(1, 8);
      expectSeated();
      await askFirstQuestion();
    }
    expect(app.visits).toBe(1);

    await app.moveHead([0.5, 0.3, 0.4], new Quaternion().setFromEuler(new Euler(0, 2, 0)));
    await app.run(0.5, 4);
    expect(app.eye.y).toBeCloseTo(0.3, 2);
    await app.page.evaluate(() => driver.headset.device.recenter());
    await app.run(2, 4);
    expectSeated();
    await askFirstQuestion();
  });
});

test('somebody who enters and does nothing is greeted within a minute, and nothing goes to Claude', async () => {
  claude = await startFakeClaude();
  app = await openApp({ device: 'quest', claude });
  await app.enter();
  await app.until(({ attitude }) => attitude === 'speaking', 60);
  expect(app.view()).toMatchObject({ phase: 'greeting', language: 'ko' });
  await askFirstQuestion();
  await app.until(({ attitude }) => attitude === 'listening');
  expect(claude.requests.filter(({ max_tokens }) => max_tokens > 0)).toEqual([]);
});

test('a child is never asked for consent, and an adult who refuses is believed', async () => {
  claude = await startFakeClaude();
  app = await openApp({ device: 'gaze', claude, language: 'en', consent: false });
  await app.enter();
  for (const name of ['seal', 'seal', 'language:en', 'age:child']) await app.input.click(name);
  expect((await app.words('page')).join(' ')).toMatch(/AI character.*dizzy.*What is kept.*7 days.*90 days/);
  await app.input.click('understood');
  await app.run(0.2);
  expect([...(await app.names('consent:')), ...(await app.names('keep:'))]).toEqual([]);
  // A slow press counts.
  await app.input.click('listen:sound', 3);
  await askFirstQuestion();
  expect(await app.page.evaluate(() => driver.visit.log.settings.audience)).toBe('child');

  // The headset sleeps for a minute between two frames, and wakes on another head.
  await app.run(60, 1 / 60);
  await app.run(0.5);
  expect(await app.has('cards')).toBe(false);
  await app.arrive();
  expect(app.visits).toBe(2);
  await askFirstQuestion();
  await app.until(({ attitude }) => attitude === 'listening');
  expect(claude.requests.filter(({ max_tokens }) => max_tokens > 0)).toEqual([]);
});
