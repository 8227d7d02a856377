import { cp, mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { PHASES } from '../../src/content/schema/vocabulary.ts';
import { SERVICE_WORKER_FILE } from '../../src/headset/offline/cache-names.ts';
import { startKillableServer } from '../browser/harness/killable-server.ts';
import { type AppOptions, openPage } from '../browser/harness/open-page.ts';
import { expectDelivered, loggedBy, PATIENTLY, untilHeld } from '../browser/outage.ts';
import { playVisit } from '../browser/play/play-visit.ts';

async function openOn(options: Partial<AppOptions>, serverOptions = {}) {
  const server = await startKillableServer(serverOptions);
  const app = await openPage(server.link, { device: 'quest', size: [320, 160], ...options }, server.close);
  onTestFinished(app.close);
  return { server, app };
}

test.each(PHASES)(
  'with the server killed in the %s, the visit ends properly and is delivered',
  async (phase) => {
    const { server, app } = await openOn({ activities: ['greeting'] });
    await app.enter();
    await app.arrive();
    let killedIn: string | undefined;
    async function watch(view) {
      if (view.phase !== phase || killedIn) return;
      await server.kill();
      killedIn = view.phase;
    }
    await app.until(() => true);
    await watch(app.view());
    await playVisit(app, { watch });

    expect(killedIn).toBe(phase);
    expect([...new Set(app.notices().flatMap((notice) => notice.phase ?? []))]).toEqual(PHASES);
    await server.revive();
    await expectDelivered(app, server, [{ ending: 'finished', events: await loggedBy(app) }]);
  },
);

test('after a reload with no server, all four activities are done, and the keepsake follows', async () => {
  const { server, app } = await openOn({ holds: true });
  await untilHeld(app, 0);
  await server.kill();
  await app.reload();
  await app.enter();
  await app.arrive();
  const accepted = new Set<string>();
  await playVisit(app, {
    watch: async ({ lesson }) => lesson?.verdict?.accepted && accepted.add(lesson.activity),
  });
  expect(accepted.size).toBe(4);
  await app.run(6, 4);

  await server.revive();
  await expectDelivered(app, server, [{ ending: 'finished', events: await loggedBy(app) }]);
  expect(server.visits()[0].map(({ body }) => body.type)).toContain('keepsake');
});

test('a new app waits out the visit and the session, and takes over at the start page', async () => {
  const appDir = await mkdtemp(join(tmpdir(), 'munan-app-'));
  onTestFinished(() => rm(appDir, { recursive: true }));
  await cp(process.env.MUNAN_APP_DIR, appDir, { recursive: true });
  const { app } = await openOn({ holds: true }, { appDir });
  const { page } = app;
  await untilHeld(app, 0);
  await app.enter();
  await app.arrive();

  const edit = async (file: string, from: RegExp, to: string) =>
    writeFile(join(appDir, file), (await readFile(join(appDir, file), 'utf8')).replace(from, to));
  await edit('index.html', /<title>.*</, '<title>New<');
  await edit(SERVICE_WORKER_FILE, /(\/index\.html.,.?revision.?:.)/, '$1new');
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  const isWaiting = () => page.evaluate(async () => (await navigator.serviceWorker.ready).waiting !== null);
  await expect.poll(isWaiting, PATIENTLY).toBe(true);

  // An hour with nobody pressing anything, and time for the page to look several times.
  await page.evaluate(async () => {
    const nowMs = Date.now();
    Date.now = () => nowMs + 3_600_000;
    await new Promise((resolve) => setTimeout(resolve, 3000));
  });
  await app.until(({ phase }) => phase === 'development');
  expect(await isWaiting()).toBe(true);

  await page.reload();
  await expect.poll(() => page.title().catch(() => ''), PATIENTLY).toBe('New');
});
