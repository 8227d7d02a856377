import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { fetchHeld } from '../../../src/headset/offline/fetch-held.ts';
import { filesOf } from '../../../src/headset/offline/files-of.ts';
import { fillHoldings } from '../../../src/headset/offline/fill-holdings.ts';
import { HoldingsKeeper } from '../../../src/headset/offline/holdings-keeper.ts';
import { surveyHoldings } from '../../../src/headset/offline/survey-holdings.ts';
import { memoryCaches } from '../../fakes/memory-caches.ts';

const ORIGIN = 'https://museum.test';
const LINES = ['/voice/0f', '/voice/13', '/voice/2f', '/voice/3a'];
const pack = {
  version: 'one',
  persona: { figure: 'her.vrm', room: 'room.glb' },
  activities: [{ kind: 'calligraphy', character: '孝' }],
  facts: [],
  lines: {},
};
const { needed, models } = filesOf(pack);
const atOnce = async () => {};

let server: { voice: string | null; paths: string[]; failsAt?: string; freeBytes: number };
let downloads: string[];

beforeEach(() => {
  server = { voice: 'first', paths: LINES, freeBytes: 1e9 };
  downloads = [];
  vi.stubGlobal('location', { origin: ORIGIN });
  vi.stubGlobal('caches', memoryCaches(ORIGIN));
  vi.stubGlobal('navigator', {
    storage: { estimate: async () => ({ quota: server.freeBytes, usage: 0 }) },
    serviceWorker: { getRegistration: async () => undefined },
  });
  vi.stubGlobal('fetch', async (path: string, { method }) => {
    if (path === server.failsAt) throw new TypeError('Failed to fetch');
    if (path === '/voiced.json') return Response.json({ ...server, total: LINES.length });
    if (method === 'GET') downloads.push(path);
    return new Response(server.voice);
  });
});
afterEach(() => vi.unstubAllGlobals());

const voiceOf = async (path: string) => (await fetchHeld(path)).text();

test('content comes first, then her lines in their order, then models, and nothing twice', async () => {
  server.failsAt = LINES[2];
  await expect(fillHoldings(pack, atOnce)).rejects.toThrow();
  expect(await surveyHoldings(pack)).toMatchObject({
    content: true,
    models: false,
    lines: { held: 2, total: 4 },
  });

  server.failsAt = undefined;
  expect(await fillHoldings(pack, atOnce)).toBe(true);
  expect(downloads).toEqual([...needed, ...LINES, ...models]);
  expect(await surveyHoldings(pack)).toMatchObject({ models: true, lines: { held: 4, total: 4 } });
});

test('a pack is not held until its files are', async () => {
  await fillHoldings(pack, atOnce);
  server.failsAt = '/files/other.glb';
  const next = { ...pack, version: 'two', persona: { ...pack.persona, room: 'other.glb' } };
  await expect(fillHoldings(next, atOnce)).rejects.toThrow();
  expect(await (await fetchHeld('/pack.json')).json()).toEqual(pack);
});

test('she keeps her voice while the server has none, and until a new one is whole', async () => {
  await fillHoldings(pack, atOnce);
  for (const change of [
    { voice: null, paths: [] },
    { voice: 'second', paths: LINES.slice(0, 2) },
  ]) {
    Object.assign(server, change);
    expect(await fillHoldings(pack, atOnce)).toBe(false);
    expect(await voiceOf(LINES[0])).toBe('first');
  }
  server.paths = LINES;
  await fillHoldings(pack, atOnce);
  expect(await voiceOf(LINES[0])).toBe('second');
});

test('the last of the storage is left for the outbox', async () => {
  server.freeBytes = 50e6;
  await expect(fillHoldings(pack, atOnce)).rejects.toThrow(/storage/);
  expect(downloads).toEqual(needed);
});

test('nothing is fetched during a visit, after which the newest content is', async () => {
  const keeper = new HoldingsKeeper();
  const next = { ...pack, version: 'two' };
  const filled = new Promise((resolve) => keeper.onRound((each) => each === next && resolve(each)));
  const resume = keeper.pause();
  keeper.fill(pack);
  await new Promise(setImmediate);
  expect(downloads).toEqual([]);

  keeper.fill(next);
  resume();
  await filled;
  expect(downloads).toEqual([...needed, ...LINES, ...filesOf(next).models]);
});
