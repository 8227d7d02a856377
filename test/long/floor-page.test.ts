import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { HEARTBEAT_MS, type HeadsetStatus } from '../../src/protocol/floor-messages.ts';
import { accessibilityFaults, openAdmin } from '../browser/admin/open-admin.ts';
import { eventually, fakeHeadset, visitStatus } from '../server/floor/fake-headset.ts';
import { startTestServer, type TestServer } from '../server/start-test-server.ts';

const SCREENS = process.env.MUNAN_SCREENS ?? 'test-results/screens';

const visiting = (changes: Parameters<typeof visitStatus>[0]) =>
  ({ stage: 'visiting', visit: visitStatus({ phase: 'engagement', ...changes }) }) as const;
const HIDDEN = { by: 'host', text: null } as const;
const SCENES: (() => Partial<HeadsetStatus>)[] = [
  () =>
    visiting({
      lesson: { activity: 'calligraphy', step: 'attempt' },
      leftS: 410,
      tier: 'claude',
      canRewind: true,
      caption: { by: 'host', text: '붓은 곧게 세우고, 첫 획부터 천천히 그어 보게.' },
    }),
  () => ({ lastVisit: randomUUID() }),
  () => ({ ...visiting({ phase: 'development', leftS: 760, caption: HIDDEN }), language: 'en' }),
  () => ({}),
  () => ({ ...visiting({ leftS: 300, audience: 'child', caption: HIDDEN }), isPaused: true, text: 'read' }),
  () => ({ stage: 'arriving' }),
  () => ({
    ...visiting({ phase: 'closing', leftS: 40, caption: HIDDEN }),
    battery: { percent: 12, isCharging: false },
  }),
  () => ({ content: 'older' }),
];

let server: TestServer;
let admin: Awaited<ReturnType<typeof openAdmin>>;
const headsets: Awaited<ReturnType<typeof fakeHeadset>>[] = [];
const heartbeat = setInterval(() => {
  for (const { report } of headsets) report();
}, HEARTBEAT_MS);

beforeAll(async () => {
  server = await startTestServer({ appDir: process.env.MUNAN_APP_DIR });
  admin = await openAdmin(server, { role: 'staff', at: '/floor' });
});
afterAll(async () => {
  clearInterval(heartbeat);
  await admin.close();
  await server.close();
});

const card = (name: number) => admin.page.getByRole('article', { name: String(name), exact: true });
const button = (name: string) => admin.page.getByRole('button', { name, exact: true });

async function fillTo(count: number) {
  while (headsets.length < count) {
    const index = headsets.length;
    const headset = await fakeHeadset(server, server.pairHeadset(String(index + 1)));
    headset.report({
      battery: { percent: 95 - index, isCharging: false },
      ...SCENES[index % SCENES.length](),
    });
    headsets.push(headset);
  }
  await card(count).getByRole('img', { name: /%/, includeHidden: true }).waitFor({ state: 'attached' });
}

async function look(name: string) {
  await admin.page.screenshot({ path: join(SCREENS, `floor-${name}.png`) });
  expect(await accessibilityFaults(admin.page)).toEqual([]);
}

test('two headsets have all their controls on their cards, and a visit is not cut off by one slip', async () => {
  await admin.page.getByRole('link', { name: 'Pair a headset' }).waitFor();
  await fillTo(2);
  await look('2');
  expect(await card(1).innerText()).toMatch(/writing a plaque.*7 min left.*free by \d\d:\d\d.*Claude/is);
  await button('Next visitor').tap();
  await button('Cut this visit off?').waitFor();
  expect(headsets[0].commands()).toEqual([]);
  await button('Cut this visit off?').tap();
  await eventually(() => headsets[0].commands().length > 0);
  expect(headsets[0].commands()).toEqual([{ kind: 'next' }]);
});

test('a headset is turned round, and a child set up, by keyboard alone', async () => {
  const { keyboard } = admin.page;
  await button('Cleaned').press('Enter');
  await card(2).getByText('Free').waitFor();
  await button('Set up').press('Enter');
  await admin.page.getByRole('dialog').waitFor();
  for (const key of 'Tab ArrowRight Tab ArrowRight ArrowRight Tab Tab Space'.split(' '))
    await keyboard.press(key);
  await look('booking');
  await button('Save and start').press('Enter');
  await eventually(() => headsets[1].commands().at(-1).kind === 'start');
  expect(headsets[1].standing().booking.answers).toEqual({
    language: 'ko',
    audience: 'child',
    guardian: { maySend: false, mayKeep: true },
  });
  await admin.page.locator(':focus', { hasText: 'Set up' }).waitFor();
});

test('with twelve, an alert stays until somebody goes, and a lost headset is named in an evacuation', async () => {
  await fillTo(12);
  headsets[2].report({ alerts: [{ id: randomUUID(), kind: 'help' }] });
  headsets[8].report({ alerts: [{ id: randomUUID(), kind: 'quiet' }] });
  headsets[11].link.close();
  await card(12).getByText('Offline').waitFor();
  await look('12');
  await button('I’ll go').first().tap();
  await card(3).getByText('Asks for help').waitFor({ state: 'detached' });
  expect(await button('I’ll go').count()).toBe(1);

  await button('More: 1').tap();
  await look('controls');
  await button('Send a text').tap();
  await look('text');
  await button('We are on our way').tap();
  await button('Group start').tap();
  await look('group');
  await button('Start 1 together').tap();
  await eventually(() => headsets[5].commands().at(-1)?.kind === 'start-now');

  await button('Evacuate').tap();
  await look('evacuate');
  await button('Evacuate now').tap();
  await admin.page.getByText('go to them yourself: 12').waitFor();
  await look('evacuating');
  await button('All clear').tap();
  await button('한국어').tap();
  await look('12-ko');
});

test('forty are shown in Korean too, and none runs off the side of a tablet held upright', async () => {
  await fillTo(40);
  await look('40-ko');
  await button('English').tap();
  await admin.page.screenshot({ path: join(SCREENS, 'floor-40.png') });
  await admin.page.setViewportSize({ width: 820, height: 1180 });
  await admin.page.screenshot({ path: join(SCREENS, 'floor-40-upright.png') });
  expect(await admin.page.evaluate(() => document.documentElement.scrollWidth)).toBe(820);
});
