import { once } from 'node:events';
import { afterAll, describe, expect, it } from 'vitest';
import { WebSocket } from 'ws';
import { headsetMessageSchema, serverMessageSchema } from '../../../src/protocol/messages.ts';
import { startFakeClaude } from '../../fakes/messages-api.ts';
import { wordingRequestFor } from '../../rehearse.ts';
import { startTestServer } from '../start-test-server.ts';
import { ROUTES } from './route-table.ts';

const claude = await startFakeClaude();
const server = await startTestServer({ claude });
afterAll(() => Promise.all([server.close(), claude.close()]));

const CALLERS = ['nobody', 'headset', 'staff', 'curator', 'admin'] as const;
type Caller = (typeof CALLERS)[number];
const ADMITTED: Record<keyof typeof ROUTES, readonly Caller[]> = {
  anyone: CALLERS,
  secret: CALLERS,
  headset: ['headset'],
  account: ['staff', 'curator', 'admin'],
  staff: ['staff', 'admin'],
  curator: ['curator', 'admin'],
  admin: ['admin'],
};
const headset = server.pairHeadset();

/** Signed in anew each time, since one of the routes signs out. */
async function cookieOf(caller: Caller) {
  if (caller === 'nobody') return '';
  return caller === 'headset' ? headset.cookie : (await server.signIn(caller)).cookie;
}

/** A login is no pairing, and a pairing no login. Only a login of another role is told that it is the wrong one. */
function refusalFor(caller: Caller, audience: string) {
  return caller === 'nobody' || caller === 'headset' || audience === 'headset' ? 401 : 403;
}

async function ask(route: string, headers: Record<string, string>) {
  const [method, pattern] = route.split(' ');
  const path = pattern.replace(/:\w+(\{.*?\})?|\*/g, '999');
  const response = await fetch(server.origin + path, { method, headers, redirect: 'manual' });
  const { code } = await response.json().catch(() => ({}));
  return { status: response.status, code };
}

it('has every route in its table', () => {
  const served = server.routes
    .filter(({ method }) => method !== 'ALL')
    .map(({ method, path }) => `${method} ${path}`);
  expect([...new Set(served)].sort()).toEqual(Object.values(ROUTES).flat().sort());
});

describe.each(Object.entries(ROUTES))('the routes for %s', (audience, routes) => {
  it.each(routes)('%s', async (route) => {
    for (const caller of CALLERS) {
      const { status, code } = await ask(route, { cookie: await cookieOf(caller) });
      const isTurnedAway = ['not-paired', 'signed-out', 'forbidden'].includes(code);
      if (!ADMITTED[audience].includes(caller))
        expect([caller, status]).toEqual([caller, refusalFor(caller, audience)]);
      else
        expect({ caller, isTurnedAway, failed: status === 500 }).toEqual({
          caller,
          isTurnedAway: false,
          failed: false,
        });
      // Neither a login nor a pairing stands in for a keepsake's secret.
      if (audience === 'secret') expect(status).toBeGreaterThanOrEqual(400);
    }
    if (!route.includes(' /api/')) return;
    const fromElsewhere = {
      cookie: await cookieOf(ADMITTED[audience].at(-1)),
      origin: 'https://elsewhere.test',
    };
    expect(await ask(route, fromElsewhere)).toEqual({ status: 403, code: 'foreign-origin' });
  });
});

it.each([
  '/api',
  '/api/',
  '/api/new',
  '/api//staff/headsets',
  '/api/%73taff/headsets',
  '/api/login/../staff/headsets',
])('answers 401 to nobody at %s', async (path) =>
  expect((await fetch(server.origin + path)).status).toBe(401),
);

describe('the sockets', () => {
  function open(path: string, headers: Record<string, string>) {
    const socket = new WebSocket(server.origin.replace('http', 'ws') + path, { headers }).on(
      'error',
      () => {},
    );
    const status = new Promise((resolve) => {
      socket
        .on('open', () => resolve(101))
        .on('unexpected-response', (_, { statusCode }) => resolve(statusCode));
    });
    return { socket, status };
  }

  it.each([
    ['/api/headset', 'headset'],
    ['/api/staff/floor', 'staff'],
    ['/api/staff/floor/headsets/1/mirror', 'staff'],
  ])('open %s for %s alone, and for no other site', async (path, audience) => {
    for (const caller of CALLERS) {
      const { socket, status } = open(path, { cookie: await cookieOf(caller) });
      expect([caller, await status]).toEqual([
        caller,
        ADMITTED[audience].includes(caller) ? 101 : refusalFor(caller, audience),
      ]);
      socket.terminate();
    }
    expect(
      await open(path, { cookie: await cookieOf(audience as Caller), origin: 'https://elsewhere.test' })
        .status,
    ).toBe(403);
  });

  const status = {
    stage: 'door',
    language: 'ko',
    content: 'a',
    battery: null,
    isPaused: false,
    isMuted: false,
    text: null,
    visit: null,
    lastVisit: null,
    usedBooking: null,
    alerts: [],
  };
  const FROM_A_HEADSET = [
    { type: 'word', call: 1, request: wordingRequestFor(server.venue.pack) },
    { type: 'ping', call: 1 },
    { type: 'probe', call: 1, tier: 'claude' },
    { type: 'recognise', call: 1, language: 'ko' },
    { type: 'forget' },
    { type: 'voice', call: 1, spoken: '앉게.', language: 'ko', personal: false },
    { type: 'cancel', call: 1 },
    { type: 'floor', report: { kind: 'status', status } },
  ];
  const FROM_THE_SERVER = serverMessageSchema.options.map(({ shape }) => ({
    type: shape.type.value,
    call: 1,
  }));

  it('have every message in their table', () => {
    const types = headsetMessageSchema.options.map(({ shape }) => shape.type.value);
    expect(FROM_A_HEADSET.map(({ type }) => type).sort()).toEqual(types.sort());
  });

  /** Resolves with the types of all that came before the answer to a ping, or with the code that it was closed by. */
  async function fateOf(socket: WebSocket, message?: object) {
    const heard: string[] = [];
    const answered = new Promise((resolve) =>
      socket.on('message', (data) => {
        const { type, call } = JSON.parse(String(data));
        if (call === 99) resolve(heard);
        else heard.push(type);
      }),
    );
    if (message) socket.send(JSON.stringify(message));
    socket.send(JSON.stringify({ type: 'ping', call: 99 }));
    return Promise.race([answered, once(socket, 'close').then(([code]) => code)]);
  }

  it.each(FROM_A_HEADSET)('take $type from a headset, and no other headset hears of it', async (message) => {
    const other = await server.openSocket(server.pairHeadset());
    await fateOf(other);
    const overheard: string[] = [];
    other.on('message', (data) => overheard.push(JSON.parse(String(data)).call));
    const socket = await server.openSocket(server.pairHeadset());
    expect(await fateOf(socket, message)).toBeInstanceOf(Array);
    await fateOf(other);
    expect(overheard).toEqual([99]);
    for (const each of [socket, other]) each.terminate();
  });

  it.each(FROM_THE_SERVER)("close on a headset that sends the server's $type", async (message) => {
    expect(await fateOf(await server.openSocket(server.pairHeadset()), message)).toBe(1008);
  });

  it.each(['staff', 'admin'] as const)("do nothing with a headset's messages from %s", async (role) => {
    const before = [claude.requests.length, server.reports.length];
    for (const message of FROM_A_HEADSET) {
      const { socket, status } = open('/api/staff/floor', { cookie: await cookieOf(role) });
      await status;
      const answers: unknown[] = [];
      socket.on('message', (data) => answers.push(JSON.parse(String(data)).call));
      socket.send(JSON.stringify(message));
      socket.close();
      await once(socket, 'close');
      expect(answers.filter((call) => call !== undefined)).toEqual([]);
    }
    expect([claude.requests.length, server.reports.length]).toEqual(before);
  });

  it("do not let a headset cancel another's call", async () => {
    claude.reply = () => ({ text: '어서 오게.', firstTokenMs: 200 });
    const [asker, meddler] = [
      await server.openSocket(server.pairHeadset()),
      await server.openSocket(server.pairHeadset()),
    ];
    const ending = new Promise((resolve) =>
      asker.on('message', (data) => {
        const { type } = JSON.parse(String(data));
        if (type === 'done' || type === 'failed') resolve(type);
      }),
    );
    asker.send(JSON.stringify(FROM_A_HEADSET[0]));
    await fateOf(meddler, { type: 'cancel', call: 1 });
    expect(await ending).toBe('done');
  });
});
