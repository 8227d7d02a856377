import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { FLOOR_PATH, type FloorCard, type FloorUpdate } from '../../../src/protocol/floor.ts';
import { BOOKING_LIFE_MS } from '../../../src/server/floor/berth.ts';
import { startTestServer, type TestServer } from '../start-test-server.ts';
import { eventually, fakeHeadset, visitStatus } from './fake-headset.ts';

let dataDir: string;
let server: TestServer;
let staff: Awaited<ReturnType<TestServer['signIn']>>;

async function start() {
  server = await startTestServer({ dataDir });
  staff = await server.signIn('staff');
}
beforeEach(async () => {
  dataDir = await mkdtemp(join(tmpdir(), 'munan-floor-'));
  await start();
});
afterEach(async () => {
  vi.useRealTimers();
  await server.close();
  await rm(dataDir, { recursive: true });
});

const send = (method: string, path: string, body?: unknown) => staff.send(method, FLOOR_PATH + path, body);
const openSocket = (path = '') => new staff.Socket(server.origin.replace('http', 'ws') + FLOOR_PATH + path);
const pair = (name: string) => fakeHeadset(server, server.pairHeadset(name));
const audit = () =>
  server.services.audit
    .page()
    .reverse()
    .map(({ who, action, detail }) => `${who} ${action}: ${detail}`);

async function openTablet() {
  const socket = openSocket();
  const updates: FloorUpdate[] = [];
  const cards = new Map<string, FloorCard>();
  socket.on('message', (data) => {
    const update: FloorUpdate = JSON.parse(String(data));
    updates.push(update);
    if (update.isWhole) cards.clear();
    for (const card of update.cards) cards.set(card.name, card);
  });
  await once(socket, 'message');
  return { socket, updates, cards };
}

test('a card follows its headset from pairing, through a visit and cleaning, to being revoked', async () => {
  const { cards } = await openTablet();
  const one = await pair('A');
  await eventually(() => cards.get('A')?.status);
  expect(cards.get('A')).toMatchObject({ connection: 'live', needsCleaning: false, hasStaleContent: false });

  const visit = visitStatus({ caption: { by: 'visitor', text: 'shared for the moment' } });
  one.report({ stage: 'visiting', visit, content: 'older' });
  await eventually(() => cards.get('A').status.visit);
  expect(cards.get('A')).toMatchObject({ needsCleaning: false, hasStaleContent: true });

  one.link.close();
  await eventually(() => cards.get('A').connection === 'lost');
  expect(cards.get('A').status.visit.caption).toBeNull();
  // It was reloaded, and so knows nothing of that visit.
  await fakeHeadset(server, one.caller);
  await eventually(() => cards.get('A').needsCleaning);
  await send('POST', `/headsets/${one.id}/cleaned`);
  await eventually(() => !cards.get('A').needsCleaning);

  server.services.headsets.revoke(one.id);
  await eventually(() => cards.size === 0);
});

test('a command reaches only the headsets named, says who missed it, and is audited without its words', async () => {
  const [one, other] = [await pair('A'), await pair('B')];
  const away = server.pairHeadset('C').headset.id;
  const command = { kind: 'text', text: 'Minji, your mother is here' };
  const reply = await send('POST', '/commands', { headsets: [one.id, away], command });
  expect(await reply.json()).toEqual({ missed: [away] });
  await send('POST', '/commands', { headsets: [other.id], command: { kind: 'mute' } });
  await eventually(() => other.commands().length > 0 && one.commands().length > 0);
  expect([one.commands(), other.commands()]).toEqual([[command], [{ kind: 'mute' }]]);
  expect(audit()).toEqual(['staff text: headset A', 'staff mute: headset B']);
});

const REFUSED = [
  ['POST', '/commands', { headsets: [99], command: { kind: 'pause' } }, 404],
  ['POST', '/commands', { headsets: [1], command: { kind: 'standing' } }, 400],
  ['POST', '/commands', { headsets: [1], command: { kind: 'text', text: ' ' } }, 400],
  ['POST', '/commands', { headsets: [1], command: { kind: 'text', text: 'x'.repeat(161) } }, 400],
  ['POST', '/commands', { headsets: [1], command: { kind: 'language', language: 'fr' } }, 400],
  ['PUT', '/headsets/1/booking', { guardian: { maySend: true, mayKeep: true } }, 400],
  ['PUT', '/headsets/1/booking', { minutes: 0 }, 400],
  ['PUT', '/headsets/one/booking', {}, 404],
  ['PATCH', '/gallery', { shortVisit: 'archery' }, 400],
  ['PATCH', '/gallery', { dailyCapUsd: 0 }, 400],
] as const;

test('what makes no sense is refused, and leaves no trace', async () => {
  server.pairHeadset('A');
  for (const [method, path, body, status] of REFUSED)
    expect((await send(method, path, body)).status, JSON.stringify(body)).toBe(status);
  expect(audit()).toEqual([]);
});

test('a guardian’s consent waits for a sleeping headset, serves one visit, and is audited with it', async () => {
  const caller = server.pairHeadset('A');
  const answers = { audience: 'child', guardian: { maySend: true, mayKeep: false } };
  await send('PUT', `/headsets/${caller.headset.id}/booking`, { ...answers, returnCode: 'abcde-12345' });
  const [one, other] = [await fakeHeadset(server, caller), await pair('B')];
  expect(one.standing().booking.answers).toEqual({ ...answers, returnCode: 'ABCDE12345' });
  expect(other.standing().booking).toBeNull();

  const visit = visitStatus();
  one.report({ stage: 'visiting', visit, usedBooking: one.standing().booking.id });
  await eventually(() => one.standing().booking === null);
  expect(audit()).toEqual([
    'staff booking: headset A, audience: "child", returning',
    'staff guardian-consent: headset A, maySend: true, mayKeep: false',
    `A guardian-consent-used: headset A, visit ${visit.id}`,
  ]);
});

test('in time a booking that nobody used lapses, and a headset that says nothing is shown asleep', async () => {
  const one = await pair('A');
  const { cards } = await openTablet();
  await send('PUT', `/headsets/${one.id}/booking`, { language: 'en' });
  await eventually(() => one.standing().booking);
  vi.setSystemTime(Date.now() + BOOKING_LIFE_MS + 1);
  await eventually(() => one.standing().booking === null && cards.get('A').connection === 'asleep');
  one.report();
  await eventually(() => cards.get('A').connection === 'live');
});

test('an evacuation and an open alert outlast a restart, and an acknowledged alert does not come back', async () => {
  const one = await pair('A');
  const before = await openTablet();
  const [help, again, distress] = ['help', 'help', 'distress'].map((kind) => ({ id: randomUUID(), kind }));
  one.report({ alerts: [help, again, distress] });
  await eventually(() => before.cards.get('A').alerts.length > 0);
  expect(before.cards.get('A').alerts).toMatchObject([help, distress]);
  await send('DELETE', `/headsets/${one.id}/alerts/${help.id}`);
  await send('PATCH', '/gallery', { halt: 'evacuate', directions: { en: 'East stairs' }, scriptOnly: true });
  await eventually(() => one.standing().scriptOnly);

  await server.close();
  await start();
  const { cookie, headset } = one.caller;
  const Socket = class extends Object.getPrototypeOf(staff.Socket) {
    constructor(url: string) {
      super(url, { headers: { cookie } });
    }
  };
  const later = await fakeHeadset(server, { headset, Socket });
  expect(later.standing().gallery).toMatchObject({ halt: 'evacuate', directions: { en: 'East stairs' } });
  later.report({ alerts: [help, again, distress], isPaused: true });
  const { cards } = await openTablet();
  await eventually(() => cards.get('A').status.isPaused);
  expect(cards.get('A').alerts).toMatchObject([distress]);
});

test('with a store that cannot be written, an evacuation still goes out and an alert still comes in', async () => {
  const one = await pair('A');
  const { cards } = await openTablet();
  server.services.store.pragma('query_only = ON');
  expect((await send('PATCH', '/gallery', { halt: 'evacuate', scriptOnly: true })).status).toBe(200);
  one.report({ alerts: [{ id: randomUUID(), kind: 'distress' }] });
  await eventually(() => one.standing().gallery.halt === 'evacuate' && cards.get('A').alerts.length === 1);
  server.services.store.pragma('query_only = OFF');
});

test('a headset is asked for poses only while somebody watches it, and they go to nobody else', async () => {
  const [one, other] = [await pair('A'), await pair('B')];
  const { updates } = await openTablet();
  const mirror = openSocket(`/headsets/${one.id}/mirror`);
  await eventually(() => one.standing().isWatched);
  expect(other.standing().isWatched).toBe(false);

  const pose = [0, 0, 0, 0, 0, 0, 1];
  const reach = { grip: 'rest', pose, radiusM: 0 };
  const host = { attitude: 'idle', mood: 'calm', attention: null, mouth: [0, 0, 0, 0, 0, 0], gesture: null };
  const frame = (bow: number) => ({
    head: pose,
    hands: [],
    things: [],
    host: { ...host, left: reach, right: reach, turnRad: 0, bow },
  });
  other.link.send({ type: 'floor', report: { kind: 'mirror', frame: frame(0) } });
  one.link.send({ type: 'floor', report: { kind: 'mirror', frame: frame(1) } });
  expect(JSON.parse(String((await once(mirror, 'message'))[0]))).toEqual(frame(1));

  mirror.close();
  await eventually(() => !one.standing().isWatched);
  expect(JSON.stringify(updates)).not.toContain('turnRad');
  expect(audit()).toEqual(['staff mirror: headset A']);
});

test('a burst of reports reaches a tablet as a few updates, which hold only the cards that changed', async () => {
  const [one] = [await pair('A'), await pair('B')];
  const { updates, cards } = await openTablet();
  one.report({ isMuted: true });
  await eventually(() => cards.get('A').status.isMuted);
  updates.length = 0;
  for (let leftS = 100; leftS > 0; leftS--) one.report({ visit: visitStatus({ leftS }) });
  await eventually(() => cards.get('A').status.visit?.leftS === 1);
  const names = updates.flatMap((update) => update.cards.map(({ name }) => name));
  expect(new Set(names)).toEqual(new Set(['A']));
  expect(names.length).toBeLessThan(10);
});

test('a tablet that talks on its socket is cut off', async () => {
  const { socket } = await openTablet();
  socket.send('{"kind":"pause"}');
  expect((await once(socket, 'close'))[0]).toBe(1008);
});
