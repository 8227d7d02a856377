import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { keepsakeLink } from '../../../src/protocol/keepsake-page.ts';
import { startTestServer, type TestServer } from '../start-test-server.ts';
import { newTicket, payCall, phoneFor } from './pay-call.ts';

const network = vi.hoisted(() => ({ address: 'the proxy' }));
vi.mock('../../../src/server/access/address-of.ts', () => ({ addressOf: () => network.address }));

let server: TestServer;
beforeEach(async () => {
  server = await startTestServer({ network: { keepsakePort: 0 } });
});
afterEach(() => server.close());

const open = (code: string) => server.nobody.send('POST', '/api/keepsake/open', { code });

/** Resolves with how many of them were looked up, and not turned away. */
async function tryWrongCodes(count: number) {
  const tries = await Promise.all(Array.from({ length: count }, () => open(newTicket().code)));
  return tries.filter(({ status }) => status !== 429).length;
}

test('a party of forty behind one address all get in by their codes, though a third mistype first', async () => {
  const { ticket } = await payCall(server, []);
  expect(await tryWrongCodes(14)).toBe(14);
  const opened = await Promise.all(Array.from({ length: 40 }, async () => (await open(ticket.code)).json()));
  expect(opened).toEqual(Array(40).fill({ secret: ticket.secret }));
});

test('trying shuts the form for one address and then for all, while links and headsets still work', async () => {
  const { ticket, phone } = await payCall(server, []);
  expect(await tryWrongCodes(50)).toBe(20);
  expect((await open(ticket.code)).status).toBe(429);

  network.address = 'a second';
  expect((await open(ticket.code)).status).toBe(200);
  expect(await tryWrongCodes(50)).toBe(10);
  network.address = 'a third';
  expect((await open(ticket.code)).status).toBe(429);

  expect((await phoneFor(server, ticket.code)('GET', '')).status).toBe(401);
  expect((await phone('GET', '')).status).toBe(200);
  expect((await server.pairHeadset().send('POST', '/api/headset/keepsakes/returning', ticket)).status).toBe(
    200,
  );
});

test('phones that use up their address’s requests lock out neither a link nor a sign-in from it', async () => {
  const { phone } = await payCall(server, []);
  const stranger = phoneFor(server, newTicket().secret);
  let status = 401;
  for (let asked = 0; status === 401 && asked < 5000; asked++) status = (await stranger('GET', '')).status;
  expect(status).toBe(429);
  expect((await phone('GET', '')).status).toBe(200);
  expect((await server.nobody.send('POST', '/api/login', {})).status).toBe(400);
});

test.each([
  ['a headset', async () => server.pairHeadset(), '/api/headset/keepsakes/returning'],
  ['an attendant', () => server.signIn('staff'), '/api/staff/keepsakes/erase'],
])('%s has five wrong codes a minute too', async (_, callerOf, path) => {
  const caller = await callerOf();
  const statuses = [];
  for (let time = 0; time < 6; time++) statuses.push((await caller.send('POST', path, newTicket())).status);
  expect(statuses).toEqual([404, 404, 404, 404, 404, 429]);
});

test('the public address may be pasted as a browser shows it, and one with another path is refused', async () => {
  const admin = await server.signIn('admin');
  const save = (keepsakeOrigin: string) => admin.send('PATCH', '/api/admin/settings', { keepsakeOrigin });
  for (const path of ['', '/', '/keepsake', '/keepsake/#X']) {
    const { keepsakeOrigin } = await (await save(`https://Museum.example${path}`)).json();
    expect(keepsakeLink(keepsakeOrigin, 'S')).toBe('https://museum.example/keepsake/#S');
  }
  for (const wrong of ['https://museum.example/munan', 'museum.example'])
    expect((await save(wrong)).status).toBe(400);
});

test('the listener for phones serves keepsakes, and nothing else even with a login', async () => {
  const { ticket } = await payCall(server, []);
  const headers = { cookie: (await server.signIn('admin')).cookie, authorization: `Bearer ${ticket.secret}` };
  const statusOf = async (path: string) =>
    (await fetch(server.keepsakeOrigin + path, { headers, redirect: 'manual' })).status;
  expect([await statusOf('/api/keepsake'), await statusOf('/')]).toEqual([200, 302]);
  const others = ['/admin/', '/pack.json', '/room.glb', '/api/staff/keepsakes', '/keepsake/..%2froom.glb'];
  expect(await Promise.all(others.map(statusOf))).toEqual(others.map(() => 404));
});
