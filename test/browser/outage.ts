import { expect } from 'vitest';
import { fingerprint } from '../../src/content/fingerprint.ts';
import { LOG_FORMAT, replay } from '../../src/engine/replay.ts';
import type { VisitRecord } from '../../src/protocol/records.ts';
import { shippedPack } from '../shipped-pack.ts';
import type { App } from './harness/app.ts';
import type { KillableServer } from './harness/killable-server.ts';

export const PATIENTLY = { timeout: 240_000, interval: 250 };

/** Waits until the app, the content and at least so many voiced lines are in the browser. */
export async function untilHeld({ page }: App, lines: number): Promise<void> {
  const holds = () =>
    page.evaluate(async (least) => {
      const clips = [];
      for (const name of await caches.keys())
        if (name.startsWith('munan-voice')) clips.push(...(await (await caches.open(name)).keys()));
      const isActive = navigator.serviceWorker.controller?.state === 'activated';
      return isActive && clips.length >= least && (await caches.match('/pack.json')) !== undefined;
    }, lines);
  await expect.poll(holds, PATIENTLY).toBe(true);
}

/** What the page's own visit logged, to compare the server's copy with. */
export async function loggedBy({ page }: App): Promise<unknown[]> {
  return JSON.parse(await page.evaluate(() => JSON.stringify(driver.visit.log.events)));
}

export function waitingIn({ page }: App): Promise<VisitRecord[]> {
  return page.evaluate(
    () =>
      new Promise((resolve) => {
        indexedDB.open('munan-outbox').onsuccess = ({ target: { result: database } }) => {
          const reading = database.transaction('records').objectStore('records').getAll();
          reading.onsuccess = () => resolve(JSON.parse(JSON.stringify(reading.result)));
          database.close();
        };
      }),
  );
}

/** The server has each visit's every event once, with no gap in its records, and each finished log replays. */
export async function expectDelivered(
  app: App,
  server: KillableServer,
  expected: { ending: string; events: unknown[] }[],
): Promise<void> {
  const endings = () => server.visits().map((records) => records.flatMap(({ body }) => body.ending ?? []));
  await expect.poll(endings, PATIENTLY).toEqual(expected.map(({ ending }) => [ending]));
  await expect.poll(() => waitingIn(app), PATIENTLY).toEqual([]);

  const pack = await shippedPack();
  server.visits().forEach((records, index) => {
    const bodies = records.map(({ body }) => body);
    const events = bodies.flatMap((body) => body.event ?? []);
    expect(records.map(({ seq }) => seq)).toEqual([...records.keys()]);
    expect(events).toEqual(expected[index].events);
    const { ending, state } = bodies.find(({ type }) => type === 'ended');
    if (ending === 'finished')
      expect(fingerprint(replay(pack, { format: LOG_FORMAT, ...bodies[0], events }))).toBe(state);
  });
}
