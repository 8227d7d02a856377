import 'fake-indexeddb/auto';
import { randomUUID } from 'node:crypto';
import fc from 'fast-check';
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from 'vitest';
import { defaultSettings } from '../../../src/engine/settings.ts';
import { Courier, type Post } from '../../../src/headset/offline/courier.ts';
import { Outbox } from '../../../src/headset/offline/outbox.ts';
import { RECORDS_PATH, type RecordBody, type VisitRecord } from '../../../src/protocol/records.ts';
import { startTestServer, type TestServer } from '../../server/start-test-server.ts';

const HOUR_MS = 3_600_000;
/** Nothing is sent but when a test says so. */
const BY_HAND = {
  gatherMs: HOUR_MS,
  firstRetryMs: HOUR_MS,
  longestRetryMs: HOUR_MS,
  answerWithinMs: HOUR_MS,
};

let server: TestServer;
let headset: ReturnType<TestServer['pairHeadset']>;
beforeAll(async () => {
  server = await startTestServer();
  headset = server.pairHeadset();
});
afterAll(() => server.close());

const toServer: Post = (body) => headset.send('POST', RECORDS_PATH, JSON.parse(body));

function visitOf(lines: number, text = 'line'): VisitRecord[] {
  const { pack } = server.venue;
  const bodies: RecordBody[] = [
    {
      type: 'begun',
      packVersion: pack.version,
      settings: defaultSettings(pack),
      maySend: false,
      mayKeep: false,
    },
    ...Array.from({ length: lines }, (_, index) => ({
      type: 'line',
      text: `${text} ${index}`,
      tier: 'script',
      facts: [],
      answers: false,
    })),
    { type: 'ended', ending: 'finished', state: 'abc' },
  ];
  const visit = randomUUID();
  return bodies.map((body, seq) => ({ visit, seq, atMs: Date.now(), body }));
}

async function outboxWith(records: VisitRecord[], name = randomUUID(), most?: number) {
  const outbox = await Outbox.open(name, most);
  await Promise.all(records.map((record) => outbox.add(record)));
  return outbox;
}

/** What reaches the server's features, in the order in which it does. */
function watchArrivals() {
  const arrivals: VisitRecord[] = [];
  onTestFinished(server.services.visits.onRecord(({ record }) => arrivals.push(record)));
  return arrivals;
}

const MISHAPS = {
  'no network': () => Promise.reject(new TypeError('Failed to fetch')),
  'lost reply': (...sent) => toServer(...sent).then(() => Promise.reject(new TypeError('Failed to fetch'))),
  'full disk': async () => Response.json({ error: 'full' }, { status: 507 }),
  'not paired': async () => Response.json({ error: 'who?' }, { status: 401 }),
  'too often': async () => Response.json({ error: 'wait' }, { status: 429 }),
  'too large': async () => new Response('', { status: 413 }),
  'sign-in page': async () => new Response('<h1>Welcome to the museum Wi-Fi</h1>'),
} satisfies Record<string, Post>;

test('through any run of mishaps and reloads, the server takes each record once and in order', async () => {
  const arrivals = watchArrivals();
  const happenings = fc.constantFrom('record', 'reload', 'well', ...Object.keys(MISHAPS));
  await fc.assert(
    fc.asyncProperty(fc.array(happenings, { maxLength: 20, size: 'max' }), async (story) => {
      const name = randomUUID();
      const records = [...visitOf(8), ...visitOf(5)];
      const unmade = [...records];
      let post: Post = MISHAPS['no network'];
      let outbox: Outbox;
      let courier: Courier;
      async function load() {
        // The page before is gone, and so is its network.
        const page = await Outbox.open(name);
        outbox = page;
        courier = new Courier(
          page,
          (...sent) => (page === outbox ? post : MISHAPS['no network'])(...sent),
          BY_HAND,
        );
      }

      arrivals.length = 0;
      await load();
      for (const happening of story) {
        if (happening === 'reload') await load();
        else if (happening === 'record') for (const each of unmade.splice(0, 4)) await outbox.add(each);
        else {
          post = MISHAPS[happening] ?? toServer;
          await courier.deliver();
        }
      }
      for (const each of unmade) await outbox.add(each);
      post = toServer;
      expect(await courier.deliver()).toBe(true);
      expect(arrivals).toEqual(records);
      expect(await outbox.count()).toBe(0);
    }),
    { seed: 1816, numRuns: 30 },
  );
});

test('it tries again by itself until the server is back', async () => {
  const arrivals = watchArrivals();
  const records = visitOf(3);
  const posts = [MISHAPS['no network'], MISHAPS['full disk'], MISHAPS['lost reply']];
  const outbox = await outboxWith(records);
  const quick = { ...BY_HAND, firstRetryMs: 1 };
  expect(await new Courier(outbox, (...sent) => (posts.shift() ?? toServer)(...sent), quick).deliver()).toBe(
    false,
  );
  await expect.poll(() => outbox.count(), { timeout: 30_000 }).toBe(0);
  expect(arrivals).toEqual(records);
});

test('a server that never answers is given up on, and nothing is dropped', async () => {
  const outbox = await outboxWith(visitOf(1));
  const hang: Post = (_, signal) => new Promise((_, reject) => signal.addEventListener('abort', reject));
  expect(await new Courier(outbox, hang, { ...BY_HAND, answerWithinMs: 1 }).deliver()).toBe(false);
  expect(await outbox.count()).toBe(3);
});

test('a backlog goes in batches that the server takes, and one bad record holds up no other', async () => {
  vi.spyOn(console, 'warn').mockImplementationOnce(() => {});
  const arrivals = watchArrivals();
  const records = [...visitOf(120, '효'.repeat(3900)), ...visitOf(600)];
  const bad = { ...records[5], body: { type: 'no-such-thing' } };
  const statuses: number[] = [];
  async function post(...sent: Parameters<Post>) {
    const response = await toServer(...sent);
    statuses.push(response.status);
    return response;
  }
  expect(await new Courier(await outboxWith(records.with(5, bad)), post, BY_HAND).deliver()).toBe(true);
  expect(statuses).toEqual([200, 200, 200]);
  expect(arrivals).toEqual(records.toSpliced(5, 1));
});

test('a visit cut off by a reload ends as lost, and one that ended is left alone', async () => {
  const name = randomUUID();
  const [whole, cut] = [visitOf(2), visitOf(2).slice(0, -1)];
  const afterEnding = { ...whole[1], seq: whole.length };
  await outboxWith([...whole, afterEnding, ...cut], name);

  const outbox = await Outbox.open(name);
  expect(await outbox.unendedVisits()).toEqual([cut[0].visit]);
  for (const { visit } of [whole[0], cut[0], cut[0]]) await outbox.endAsLost(visit);
  expect(await outbox.count()).toBe(whole.length + 1 + cut.length + 1);
  await new Courier(outbox, toServer, BY_HAND).deliver();
  const { visits } = server.services;
  expect(visits.find(whole[0].visit)).toMatchObject({ ending: 'finished' });
  expect(visits.find(cut[0].visit)).toMatchObject({ ending: 'lost', endedAtMs: cut.at(-1).atMs });
});

test('a full outbox finishes the visit that it has, records no new one, and drops nothing', async () => {
  const [first, second, third] = [visitOf(10), visitOf(1), visitOf(1)];
  const outbox = await outboxWith(first.slice(0, 8), randomUUID(), 10);
  for (const record of [...first.slice(8), ...second]) await outbox.add(record);
  const waiting = await outbox.oldest(100);
  expect(waiting.map(({ record }) => record)).toEqual(first);

  await outbox.drop(waiting.at(-1).key);
  for (const record of third) await outbox.add(record);
  expect(await outbox.count()).toBe(third.length);
});

test('what the browser would not store is stored with the next record, in order', async () => {
  vi.spyOn(console, 'warn').mockImplementationOnce(() => {});
  const records = visitOf(2);
  const outbox = await outboxWith(records.slice(0, 1));
  vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementationOnce(function () {
    this.transaction.abort();
    throw new DOMException('Full', 'QuotaExceededError');
  });
  await outbox.add(records[1]);
  expect(await outbox.count()).toBe(1);
  for (const record of records.slice(2)) await outbox.add(record);
  expect((await outbox.oldest(100)).map(({ record }) => record)).toEqual(records);
});
