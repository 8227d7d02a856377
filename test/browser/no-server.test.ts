import { expect, onTestFinished, test } from 'vitest';
import { PHASES } from '../../src/content/schema/vocabulary.ts';
import { startKillableServer } from './harness/killable-server.ts';
import { openPage } from './harness/open-page.ts';
import { expectDelivered, loggedBy, PATIENTLY, untilHeld, waitingIn } from './outage.ts';
import { playVisit } from './play/play-visit.ts';

const VOICED = 30;
/** The length of each line in the server's stand-in voice. */
const HUM_S = 0.5;

test('with the server killed, a reload runs a whole visit, and the server later has each event once', async () => {
  const server = await startKillableServer({ voicedAhead: VOICED });
  const voiced = async () => (await (await fetch(`${server.origin}/voiced.json`)).json()).paths.length;
  await expect.poll(voiced, PATIENTLY).toBe(VOICED);
  const options = { device: 'quest', size: [320, 160], activities: ['greeting'], holds: true } as const;
  const app = await openPage(server.link, options, server.close);
  onTestFinished(app.close);
  await untilHeld(app, VOICED);

  const other = await app.page.context().newPage();
  const open = (path: string) => other.goto(server.origin + path, { waitUntil: 'commit' });
  for (const path of ['/admin/index.html', '/keepsake/index.html', '/api/headset/device'])
    expect((await open(path)).fromServiceWorker(), path).toBe(false);
  // Only the server takes the token out of the address.
  await open('/?pair=token');
  expect(other.url()).toBe(`${server.origin}/`);
  await open('/healthz');

  await app.enter();
  await app.arrive();
  await app.until(({ attitude }) => attitude === 'listening');
  await server.kill();
  await app.until(({ phase }) => phase === 'development');
  const cutOff = await loggedBy(app);
  const lastStored = async () => (await waitingIn(app)).findLast(({ body }) => body.event)?.body.event;
  await expect.poll(lastStored, PATIENTLY).toEqual(cutOff.at(-1));

  await app.reload();
  await app.page.evaluate(() => {
    const { start } = AudioBufferSourceNode.prototype;
    window.playedS = [];
    AudioBufferSourceNode.prototype.start = function (...args) {
      window.playedS.push(this.buffer.duration);
      start.apply(this, args);
    };
  });
  await app.enter();
  await app.arrive();
  await app.until(({ attitude }) => attitude === 'listening');
  expect(await app.page.evaluate(() => window.playedS)).toContainEqual(expect.closeTo(HUM_S, 1));

  await app.until(
    ({ cards, attitude }) => attitude === 'listening' && cards.some(({ kind }) => kind === 'yes'),
  );
  await app.sign('nod');
  expect((await loggedBy(app)).findLast(({ type }) => type === 'move').move.kind).toBe('yes');
  await playVisit(app);
  expect([...new Set(app.notices().flatMap((notice) => notice.phase ?? []))]).toEqual(PHASES);

  await server.revive();
  await expectDelivered(app, server, [
    { ending: 'lost', events: cutOff },
    { ending: 'finished', events: await loggedBy(app) },
  ]);
});
