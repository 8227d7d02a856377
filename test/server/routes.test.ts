import { afterAll, expect, it } from 'vitest';
import { startTestServer } from './start-test-server.ts';

const server = await startTestServer();
const get = (path: string, headers = {}) => fetch(server.origin + path, { headers, redirect: 'manual' });
afterAll(() => server.close());

it('pairs a browser by its link, with a cookie that scripts cannot read, and hides the token', async () => {
  const response = await get(`/?pair=${server.token}`);
  expect(response.headers.get('location')).toBe('/');
  expect(response.headers.get('set-cookie')).toMatch(/^munan-pairing=.*HttpOnly/);
  const [cookie] = response.headers.get('set-cookie').split(';');
  expect(await (await get('/paired.json', { cookie })).json()).toEqual({ paired: true });
});

it('does not pair on a wrong token', async () => {
  expect((await get('/?pair=guess')).headers.get('set-cookie')).toBeNull();
  expect(await (await get('/paired.json')).json()).toEqual({ paired: false });
});

it('keeps headsets paired when it starts again', async () => {
  const again = await startTestServer({ dataDir: server.venue.dataDir });
  await again.close();
  expect(again.token).toBe(server.token);
});

it.each(['/api', '/api/headset', '/api/anything'])('answers 401 at %s without a pairing', async (path) => {
  expect((await get(path)).status).toBe(401);
});

it.each(['/healthz', '/pack.json', '/files/room.glb', '/glyphs/孝.json', '/glyphs/licence.txt'])(
  'serves %s to anyone',
  async (path) => {
    const response = await get(path);
    expect(response.status).toBe(200);
    expect((await response.arrayBuffer()).byteLength).toBeGreaterThan(10);
  },
);

it.each(['/files/persona.yaml', '/files/..%2F..%2Fpackage.json', '/%2e%2e/package.json', '/glyphs/考.json'])(
  'does not serve %s',
  async (path) => {
    expect((await get(path)).status).toBe(404);
  },
);
