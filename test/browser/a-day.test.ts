import type { Locator } from 'playwright-core';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { DEVICE_CHECK_PATH } from '../../src/protocol/device-report.ts';
import { type FakeClaude, startFakeClaude } from '../fakes/messages-api.ts';
import { eventually } from '../server/floor/fake-headset.ts';
import { startTestServer, type TestServer } from '../server/start-test-server.ts';
import { accessibilityFaults, openAdmin } from './admin/open-admin.ts';
import { type App, LOADED } from './harness/app.ts';
import { type AppOptions, openPage } from './harness/open-page.ts';
import { tapAllSound } from './her-sound.ts';
import { layDown, putOn } from './play/lay-down.ts';

// One day in a gallery of two headsets. Each test goes on from the one before.

const PATIENT = { timeout: 90_000 };
const SILENT_PEAK = 1e-5;

let claude: FakeClaude;
let server: TestServer;
let tablet: Awaited<ReturnType<typeof openAdmin>>;
let red: App;
let blue: App;
let redPeak: () => Promise<number>;
/** All that the server has told the tablet's sockets. */
let toldToStaff = '';

beforeAll(async () => {
  claude = await startFakeClaude();
  server = await startTestServer({ appDir: process.env.MUNAN_APP_DIR, claude });
  tablet = await openAdmin(server, { role: 'admin', at: '/setup' });
  tablet.page.on('websocket', (socket) =>
    socket.on('framereceived', ({ payload }) => {
      toldToStaff += payload;
    }),
  );
});
afterAll(async () => {
  await Promise.all([red?.close(), blue?.close(), tablet.close()]);
  await server.close();
  await claude.close();
});

const card = (name: string) => tablet.page.getByRole('article', { name });
const press = (name: string, within: Pick<Locator, 'getByRole'> = tablet.page) =>
  within.getByRole('button', { name, exact: true }).tap();
const shows = (name: string, text: string | RegExp) => card(name).getByText(text).first().waitFor();
const sign = async (app: App) => (await app.words('sign')).join(' ');
const settingsOf = (app: App) => app.page.evaluate(() => driver.visit.log.settings);

/** An order crosses the network in real time, and the headset's own time passes only as it is run. */
async function obeys(app: App, holds: () => unknown) {
  await expect.poll(() => app.run(0.25, 4).then(holds), PATIENT).toBeTruthy();
}

async function pair(name: string, options: AppOptions) {
  const app = await openPage(server.origin, { ...options, path: DEVICE_CHECK_PATH }, async () => {});
  await press('Pair a headset');
  await tablet.page.getByRole('dialog').getByRole('textbox').fill(name);
  await tablet.page.keyboard.press('Enter');
  await app.page.getByPlaceholder('000 000').fill(await tablet.page.getByText(/^\d{3} \d{3}$/).innerText());
  await Promise.all([app.page.waitForEvent('load'), app.page.keyboard.press('Enter')]);
  await tablet.page.getByRole('dialog').getByText(name).waitFor();
  await press('Close');
  await app.page.goto(`${server.origin}/?seed=1`);
  await app.page.locator(LOADED).first().waitFor();
  return app;
}

test('in the morning two headsets are paired by code, and appear on the floor', async () => {
  red = await pair('Red', { device: 'quest', language: 'en', stereo: false });
  blue = await pair('Blue', { device: 'hands', stereo: false });
  await tablet.page.getByRole('link', { name: 'Floor' }).tap();
  await shows('Red', 'On the start page');
  await shows('Blue', 'On the start page');
});

test('a group starts together, and a child whom staff set up is asked nothing but shown the notices', async () => {
  await tablet.page.getByRole('combobox', { name: 'Visit' }).selectOption('calligraphy');
  await press('Set up', card('Blue'));
  for (const name of ['한국어', 'Under 14', 'With sound'])
    await tablet.page.getByRole('radio', { name }).tap();
  await tablet.page.getByRole('checkbox', { name: /may keep/ }).tap();
  expect(await accessibilityFaults(tablet.page)).toEqual([]);
  await press('Save');
  await press('Group start');
  await tablet.page.getByRole('checkbox', { name: /Hold visitors/ }).tap();
  await tablet.page.getByText('Visitors wait after').waitFor();

  redPeak = await tapAllSound(red);
  await red.enter();
  await red.arrive();
  await blue.enter();
  for (const name of ['seal', 'seal', 'understood']) await blue.input.click(name);
  for (const app of [red, blue]) await app.run(20, 4);
  await shows('Red', 'Waiting for group');
  await shows('Blue', 'Waiting for group');
  expect([red.visits, blue.visits]).toEqual([0, 0]);

  await press('Start 2 together');
  for (const app of [red, blue]) await obeys(app, () => app.visits === 1);
  const short = { lengthMs: 360_000, activities: ['calligraphy'] };
  expect(await settingsOf(red)).toMatchObject({ ...short, language: 'en', audience: 'adult', memoir: false });
  expect(await settingsOf(blue)).toMatchObject({ ...short, language: 'ko', audience: 'child', memoir: true });
});

test('staff cannot read a visitor’s words until the visitor lets them', async () => {
  async function ask() {
    await red.until(({ cards, attitude }) => attitude === 'listening' && cards[0]?.kind === 'question');
    const [question] = red.view().cards;
    await red.choose(question);
    await red.until(({ attitude }) => attitude === 'speaking');
    await red.run(0.5, 4);
    return { asked: question.label, answered: red.said().at(-1) };
  }
  const hidden = await ask();
  await shows('Red', 'Her reply is hidden');
  await red.until(({ attitude }) => attitude === 'listening');
  await red.run(0.5, 4);
  await shows('Red', 'Claude');
  expect(toldToStaff).not.toContain(hidden.asked);
  expect(toldToStaff).not.toContain(hidden.answered);

  await press('Ask to show words', card('Red'));
  await obeys(red, () => red.has('share:yes'));
  await red.input.click('share:yes');
  const { answered } = await ask();
  await shows('Red', answered);
});

test('a pause stops one visit dead, and it goes on from the same place', async () => {
  await press('Pause', card('Red'));
  await obeys(red, async () => (await sign(red)).includes('paused your visit'));
  const events = () => red.page.evaluate(() => driver.visit.log.events);
  const [before, said] = [await events(), red.said()];
  await red.run(120, 4);
  expect([await events(), red.said()]).toEqual([before, said]);
  expect(await red.has('cards')).toBe(false);
  expect(await blue.has('sign')).toBe(false);

  await press('Resume', card('Red'));
  await obeys(red, async () => (await events()).length > before.length);
  expect((await events()).at(-1).atMs - before.at(-1).atMs).toBeLessThan(60_000);
});

test('a call for help is answered by a text in the visitor’s language', async () => {
  for (const name of ['tool:help', 'call-staff', 'close']) await blue.input.click(name);
  await shows('Blue', 'Asks for help');
  expect(await accessibilityFaults(tablet.page)).toEqual([]);
  // It follows an attendant to any other page.
  await tablet.page.getByRole('link', { name: 'Visits' }).tap();
  await tablet.page.getByRole('heading', { name: 'Visits' }).waitFor();
  await press('I’ll go');
  await tablet.page.getByRole('link', { name: 'Floor' }).tap();
  await press('Send a text', card('Blue'));
  await press('We are on our way');
  await obeys(blue, async () => (await sign(blue)).includes('직원이 가고 있습니다'));
  await blue.input.click('sign:read');
  await shows('Blue', 'Text read');
});

test('an evacuation reaches every headset, also one that is started again in the midst of it', async () => {
  await press('Evacuate');
  await tablet.page.getByRole('textbox', { name: /English/ }).fill('Use the east stairs.');
  await press('Evacuate now');
  await obeys(red, async () => /^Emergency.*east stairs.*긴급/.test(await sign(red)));
  await blue.reload();
  await blue.enter();
  await obeys(blue, async () => /^긴급.*Emergency/.test(await sign(blue)));
  await press('All clear');
  for (const app of [red, blue]) await obeys(app, async () => !(await app.has('sign')));
});

test('a guardian’s consent does not reach the next visitor, and a headset put down resets itself', async () => {
  await blue.arrive();
  expect(await settingsOf(blue)).toMatchObject({ audience: 'adult', memoir: false });
  await layDown(blue);
  expect(await blue.has('cards')).toBe(false);
  await shows('Blue', 'To clean');
  await press('Cleaned', card('Blue'));
  await shows('Blue', 'Hand it over');
  await putOn(blue);
  await shows('Blue', 'Starting');
});

test('staff end a visit gracefully, and turn the headset round', async () => {
  await obeys(red, async () => (await redPeak()) > SILENT_PEAK);
  await press('Mute', card('Red'));
  await expect.poll(redPeak, PATIENT).toBeLessThan(SILENT_PEAK);
  await shows('Red', 'Muted');
  await press('End gracefully', card('Red'));
  await obeys(red, () => red.view().phase === 'closing');
  await red.until(({ ended }) => ended);
  await red.run(5, 4);
  await press('Keepsake', card('Red'));
  await tablet.page.getByRole('button', { name: /Print/ }).waitFor();
  await press('Close');
  await press('Cleaned', card('Red'));
  await obeys(red, () => red.has('begin'));

  await press('Start', card('Red'));
  await press('Start now', card('Red'));
  await obeys(red, () => red.has('understood'));
  await red.until(() => red.visits === 2, 15);
  await shows('Red', 'In use');
  expect(red.view().language).toBe('ko');
  expect(await card('Red').innerText()).not.toMatch(/Muted|Words shared/);
});

test('in the evening the report counts the day, and the audit says who did what', async () => {
  const { store, audit } = server.services;
  const count = (where: string) => store.prepare(`SELECT count(*) FROM visits WHERE ${where}`).pluck().get();
  await eventually(() => count('true') === 4 && count("ending = 'finished'") === 1);
  await tablet.page.getByRole('link', { name: 'Reports' }).tap();
  await tablet.page.getByText('1 / 4', { exact: true }).waitFor();
  expect(await accessibilityFaults(tablet.page)).toEqual([]);

  const done = audit.page().map(({ who, action }) => `${who} ${action}`);
  for (const action of [
    'guardian-consent',
    'start-now',
    'pause',
    'alert-acknowledged',
    'mute',
    'end',
    'cleaned',
  ])
    expect(done).toContain(`admin ${action}`);
});
