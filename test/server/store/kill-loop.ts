import { setTimeout as delay } from 'node:timers/promises';
import fc from 'fast-check';
import { expect } from 'vitest';
import { RECORDS_PATH } from '../../../src/protocol/records.ts';
import { startKillableServer } from '../../browser/harness/killable-server.ts';
import { deliver, line, toldVisit } from '../records/told-visit.ts';

const HEADSETS = 6;
const LONGEST_LIFE_MS = 400;

/** Kills the server while several headsets send without pause, and checks the store against their receipts. */
export async function expectNoLossOverKills(kills: number) {
  const server = await startKillableServer({ appDir: import.meta.dirname });
  const cookie = `munan-pairing=${new URL(server.link).searchParams.get('pair')}`;
  const headset = {
    send: (method: string, _: string, body: unknown) =>
      fetch(server.origin + RECORDS_PATH, {
        method,
        headers: { cookie, 'content-type': 'application/json' },
        body: JSON.stringify(body),
      }),
  };
  const acknowledged: string[] = [];
  let made = 0;
  const newBatch = () => toldVisit(Array.from({ length: 20 }, () => line(`line ${made++}`)));
  const unsent = Array.from({ length: HEADSETS }, newBatch);

  /** A batch with no receipt stays, and is sent again to the next server. */
  async function sendOnce(index: number) {
    expect(await (await deliver(headset, unsent[index])).json()).toEqual({ refused: [] });
    acknowledged.push(...unsent[index].flatMap(({ body }) => (body.type === 'line' ? body.text : [])));
    unsent[index] = newBatch();
  }
  async function sendUntilKilled(index: number) {
    try {
      for (;;) await sendOnce(index);
    } catch (error) {
      if (!(error instanceof TypeError)) throw error;
    }
  }
  const held = () =>
    server
      .visits()
      .flatMap((records) => records.flatMap(({ body }) => (body.type === 'line' ? body.text : [])));

  try {
    for (const lifeMs of fc.sample(fc.noBias(fc.nat(LONGEST_LIFE_MS)), { numRuns: kills, seed: 1816 })) {
      await sendOnce(0);
      await Promise.all([
        ...unsent.map((_, index) => sendUntilKilled(index)),
        delay(lifeMs).then(server.kill),
      ]);
      await server.revive();
      const found = new Set(held());
      expect(acknowledged.filter((text) => !found.has(text))).toEqual([]);
    }
    await Promise.all(unsent.map((_, index) => sendOnce(index)));
    expect(held().sort()).toEqual(acknowledged.sort());
    return acknowledged.length;
  } finally {
    await server.close();
  }
}
