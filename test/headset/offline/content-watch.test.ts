import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Listeners } from '../../../src/engine/visit/listeners.ts';
import { ContentWatch } from '../../../src/headset/offline/content-watch.ts';
import { shieldVisit } from '../../../src/headset/offline/shield-visit.ts';
import { startVisit } from '../../rehearse.ts';

// The XR store needs a browser, and only says whether a session is open.
vi.mock('../../../src/headset/xr/xr-store.ts', () => ({ xrStore: {} }));

/** The server's pack, or undefined while it cannot be reached. */
let served: { version: string } | undefined;

beforeEach(() => {
  const stored = new Map<string, string>();
  served = undefined;
  vi.useFakeTimers({ toFake: ['setTimeout'] });
  vi.stubGlobal('localStorage', { getItem: stored.get.bind(stored), setItem: stored.set.bind(stored) });
  vi.stubGlobal('fetch', async () => (served ? Response.json(served) : Response.error()));
});
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

function loadPage() {
  const news = new Listeners();
  const content = new ContentWatch({ version: 'old' }, { onContent: (listener) => news.add(listener) });
  return { content, tell: (version: string, withdrawn: string[]) => news.tell({ version, withdrawn }) };
}

test('a new pack that could not be fetched is fetched later', async () => {
  const { content, tell } = loadPage();
  tell('new', []);
  await content.settled;
  expect(content.latest.version).toBe('old');

  served = { version: 'new' };
  await vi.runOnlyPendingTimersAsync();
  await content.settled;
  expect(content.latest.version).toBe('new');
});

test('a withdrawn fact stops in the visit under way, and in one after a reload with the old pack', async () => {
  async function visitWith(content: ContentWatch) {
    const started = await startVisit({ settings: { language: 'en' } });
    const exhibit = { content, holdings: { pause: () => () => {} } };
    shieldVisit({ station: { exhibit } }).attach(started);
    async function tellsOfSon() {
      const from = started.notices.length;
      await started.exchange('Who was your son?');
      return started.notices.slice(from).some(({ facts }) => facts?.includes('son'));
    }
    return tellsOfSon;
  }

  const { content, tell } = loadPage();
  const tellsOfSon = await visitWith(content);
  expect(await tellsOfSon()).toBe(true);
  tell('new', ['son']);
  expect(await tellsOfSon()).toBe(false);

  const reloaded = loadPage();
  expect(await (await visitWith(reloaded.content))()).toBe(false);
  reloaded.tell('old', []);
  expect(await (await visitWith(reloaded.content))()).toBe(true);
});
