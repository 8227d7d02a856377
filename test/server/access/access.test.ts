import { once } from 'node:events';
import { request } from 'node:http';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { LOGIN_LIFE_MS } from '../../../src/server/access/accounts.ts';
import { PASSWORD, startTestServer, type TestServer } from '../start-test-server.ts';

let server: TestServer;
beforeEach(async () => {
  server = await startTestServer();
});
afterEach(async () => {
  vi.useRealTimers();
  await server.close();
});

const cookieOf = (response: Response) => response.headers.get('set-cookie').split(';')[0];
const statusWith = async (cookie: string, path: string) =>
  (await fetch(server.origin + path, { headers: { cookie } })).status;
const logIn = (name: string, password: string) =>
  server.nobody.send('POST', '/api/login', { name, password });

describe('accounts', () => {
  it('makes one first administrator, even when two ask at once, and holds no password or token', async () => {
    const answers = await Promise.all(
      ['관리자', 'other'].map((name) =>
        server.nobody.send('POST', '/api/setup', { name, password: PASSWORD }),
      ),
    );
    expect(answers.map(({ status }) => status).sort()).toEqual([200, 409]);
    const winner = answers.find(({ ok }) => ok);
    expect(winner.headers.get('set-cookie')).toMatch(/HttpOnly; SameSite=Strict/);
    expect(await statusWith(cookieOf(winner), '/api/admin/accounts')).toBe(200);
    const held = server.services.store.serialize();
    expect([PASSWORD, cookieOf(winner).split('=')[1]].filter((secret) => held.includes(secret))).toEqual([]);
  });

  it('asks for the printed key before a browser from elsewhere may set up', async () => {
    const setUp = async (key: string) => {
      const headers = { host: 'gallery.test', 'content-type': 'application/json' };
      const sent = request(`${server.origin}/api/setup`, { method: 'POST', headers });
      const [response] = await once(
        sent.end(JSON.stringify({ name: 'a', password: PASSWORD, key })),
        'response',
      );
      return response.resume().statusCode;
    };
    expect([await setUp(''), await setUp(server.token)]).toEqual([403, 200]);
  });

  it('signs in however the name was typed, and slows whoever guesses', async () => {
    await server.signIn('staff', '운영 Desk');
    expect((await logIn(' 운영 desk '.normalize('NFD'), PASSWORD)).status).toBe(200);
    const guesses = await Promise.all(
      Array.from({ length: 12 }, (_, index) => logIn('운영 Desk', `guess ${index}`)),
    );
    expect(guesses.map(({ status }) => status).sort()).toEqual([...Array(10).fill(400), 429, 429]);
  });

  it('ends a login on signing out, on a new password, and when its day is over', async () => {
    const [first, second, third] = [
      await server.signIn('staff'),
      await server.signIn('staff'),
      await server.signIn('curator'),
    ];
    await first.send('POST', '/api/account/logout');
    expect(await statusWith(first.cookie, '/api/account/settings')).toBe(401);
    const changed = await second.send('POST', '/api/account/password', {
      old: PASSWORD,
      password: 'another long password',
    });
    expect(await statusWith(second.cookie, '/api/account/settings')).toBe(401);
    expect(await statusWith(cookieOf(changed), '/api/account/settings')).toBe(200);
    vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + LOGIN_LIFE_MS });
    expect(await statusWith(third.cookie, '/api/account/settings')).toBe(401);
  });

  it("closes a removed account's socket, and lets nobody remove their own", async () => {
    const [admin, staff] = [await server.signIn('admin'), await server.signIn('staff')];
    const socket = new staff.Socket(`${server.origin.replace('http', 'ws')}/api/staff/floor`);
    await once(socket, 'open');
    await Promise.all([
      once(socket, 'close'),
      admin.send('DELETE', `/api/admin/accounts/${staff.account.id}`),
    ]);
    expect((await admin.send('DELETE', `/api/admin/accounts/${admin.account.id}`)).status).toBe(409);
    expect(server.services.audit.page()).toMatchObject([
      { who: 'admin', action: 'account-removed', detail: 'staff' },
    ]);
  });
});

describe('pairing', () => {
  const pair = (code: string) => server.nobody.send('POST', '/api/pair', { code });

  it('pairs one browser by a code, however it is typed, and not after ten minutes', async () => {
    const { code } = server.services.headsets.offerCode('7');
    const paired = await pair(
      ` ${code.slice(0, 3)}-${code.slice(3)}`.replace(/\d/, (digit) => '０１２３４５６７８９'[digit]),
    );
    expect(await paired.json()).toMatchObject({ name: '7' });
    expect(await statusWith(cookieOf(paired), '/api/headset/device')).toBe(200);
    expect((await pair(code)).status).toBe(400);
    const late = server.services.headsets.offerCode();
    vi.useFakeTimers({ toFake: ['Date'], now: late.expiresAtMs });
    expect((await pair(late.code)).status).toBe(400);
  });

  it('keeps a headset that is paired again the same headset, under its new name', async () => {
    const { headset, send } = server.pairHeadset();
    await send('POST', '/api/pair', server.services.headsets.offerCode('7'));
    expect(server.services.headsets.list()).toMatchObject([{ id: headset.id, name: '7' }]);
  });

  it('lets nobody find a code by trying', async () => {
    const { code } = server.services.headsets.offerCode();
    for (let guess = 0; guess < 20; guess++) await pair(`wrong ${guess}`);
    expect((await pair(code)).status).toBe(429);
  });

  it.each(['own token', "link's token"])(
    'cuts off a revoked headset at once, which held its %s',
    async (kind) => {
      const caller = kind === 'own token' ? server.pairHeadset() : undefined;
      const socket = await server.openSocket(caller);
      const [{ id }] = server.services.headsets.list();
      const staff = await server.signIn('staff');
      await Promise.all([once(socket, 'close'), staff.send('DELETE', `/api/staff/headsets/${id}`)]);
      expect(await statusWith(caller?.cookie ?? server.cookie, '/api/headset/device')).toBe(401);
    },
  );

  it('makes no second headset when a paired browser opens the link again', async () => {
    const open = (cookie = '') => fetch(server.link, { redirect: 'manual', headers: { cookie } });
    await open(cookieOf(await open()));
    expect(server.services.headsets.list()).toHaveLength(1);
  });
});

describe('limits', () => {
  it('refuses a body past its limit, and one that is not JSON, in words', async () => {
    const large = await logIn('a', 'x'.repeat(5000));
    expect([large.status, (await large.json()).error]).toEqual([413, expect.stringContaining('4096')]);
    const headers = { 'content-type': 'application/json' };
    const broken = await fetch(`${server.origin}/api/login`, { method: 'POST', headers, body: '{' });
    expect([broken.status, (await broken.json()).error]).toEqual([400, expect.stringContaining('JSON')]);
  });

  it('slows one caller who asks without end, and no other', async () => {
    const [greedy, other] = [server.pairHeadset(), server.pairHeadset()];
    let status = 200;
    for (let asked = 0; status === 200 && asked < 5000; asked++)
      status = (await greedy.send('HEAD', '/api/headset/device')).status;
    expect([status, await statusWith(other.cookie, '/api/headset/device')]).toEqual([429, 200]);
  });

  it('gives every page a policy that allows no foreign or inline script', async () => {
    const policy = (await fetch(`${server.origin}/healthz`)).headers.get('content-security-policy');
    expect(policy).toContain("default-src 'self'; script-src 'self' 'wasm-unsafe-eval';");
  });
});
