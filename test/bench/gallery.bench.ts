import { type ChildProcess, fork } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { WebSocket } from 'ws';
import { buildPrompt } from '../../src/engine/narrate/prompt.ts';
import { FLOOR_PATH } from '../../src/protocol/floor.ts';
import { openAdmin } from '../browser/admin/open-admin.ts';
import buildApp from '../browser/harness/build-app.ts';
import { startTestServer } from '../server/start-test-server.ts';
import { shippedPack } from '../shipped-pack.ts';
import { storeVisits } from './gallery/many-visits.ts';
import { playTape, type Tally } from './gallery/play-tape.ts';
import { recordTape, type Turn } from './gallery/tape.ts';
import { percentile } from './percentile.ts';

const USUAL_SPEED = 4;
const CROWD_MS = 60_000;
const REPORTED = { visits: 100_000, days: 730 };

/** `npm run bench -- gallery [visits|crowd|reports] [SPEED]` */
export default async function bench([part, speed = String(USUAL_SPEED)]: string[]) {
  const tape = await recordTape();
  const lengthMs = tape.at(-1).atMs;
  console.log(
    `A visit is ${tape.length} turns in ${Math.round(lengthMs / 1000)} s, ${tape.filter(({ isHeard }) => isHeard).length} of them the visitor's.\n`,
  );
  await describeCost(tape);
  if (!part || part === 'visits') {
    console.log(`Whole visits, at ${speed} times the real pace`);
    for (const count of [1, 40]) await runGallery(Array(count).fill(tape), Number(speed));
  }
  if (!part || part === 'crowd') {
    console.log(`A minute at the real pace, each headset at its own point of the visit`);
    const starts = tape.filter(({ atMs }) => atMs <= lengthMs - CROWD_MS).map(({ atMs }) => atMs);
    const minuteOf = (_: unknown, index: number) => {
      const fromMs = starts[index % starts.length];
      return tape.filter(({ atMs }) => atMs >= fromMs && atMs < fromMs + CROWD_MS);
    };
    await runGallery(Array.from({ length: 400 }, minuteOf), 1);
  }
  if (!part || part === 'reports') await timeReports();
}

/** Characters, since only the API can count its tokens. */
async function describeCost(tape: Turn[]) {
  const pack = await shippedPack();
  const worded = tape.filter(({ request }) => request);
  const prompts = worded.map(({ request }) => buildPrompt(pack, request));
  const lengthOf = (texts: string[]) => texts.join('').length;
  const fixed = lengthOf(prompts.map((prompt) => prompt.fixed));
  const fresh = lengthOf(prompts.flatMap(({ messages }) => messages.map(({ content }) => content)));
  const written = lengthOf(worded.flatMap(({ lines }) => lines.map(({ text }) => text)));
  console.log(
    `Claude is called ${worded.length} times: ${fixed} characters cached, ${fresh} not, ${written} written.\n`,
  );
}

async function start(name: string, args: string[] = [], environment = {}): Promise<[ChildProcess, never]> {
  const child = fork(join(import.meta.dirname, 'gallery', name), args, {
    execArgv: ['--import', 'tsx'],
    env: { ...process.env, ...environment },
  });
  return [child, (await once(child, 'message'))[0]];
}

async function runGallery(tapes: Turn[][], speed: number) {
  const [fakes, environment] = await start('fakes-child.ts');
  const [server, { origin, cookies, staffCookie }] = await start(
    'server-child.ts',
    [String(tapes.length)],
    environment,
  );
  const usage = async () => (server.send('usage') && (await once(server, 'message')))[0];
  const tablet = new WebSocket(origin.replace('http', 'ws') + FLOOR_PATH, {
    headers: { cookie: staffCookie },
  });
  const newTally = (): Tally => ({ waitsMs: [], serverMs: [], errors: [], records: 0 });
  // A server's first turns pay for compiling its code, which would flatter the ratio of many to one.
  await playTape(origin, cookies[0], tapes[0].slice(0, 6), 100, newTally());

  const tally = newTally();
  const [before, startMs] = [await usage(), performance.now()];
  const spreadMs = 15_000 / speed;
  await Promise.all(
    tapes.map((tape, index) =>
      delay((index / tapes.length) * spreadMs).then(() =>
        playTape(origin, cookies[index], tape, speed, tally),
      ),
    ),
  );
  const after = await usage();

  const ms = (values: number[], share: number) => percentile(values, share).toFixed(0);
  const kinds = [...new Set(tally.errors)].map(
    (kind) => `${tally.errors.filter((each) => each === kind).length} × ${kind}`,
  );
  console.log(
    `  ${tapes.length} headsets: ${tally.waitsMs.length} turns; wait p50 ${ms(tally.waitsMs, 0.5)} ms, p95 ${ms(tally.waitsMs, 0.95)} ms;`,
    `of which the server p50 ${ms(tally.serverMs, 0.5)} ms, p95 ${ms(tally.serverMs, 0.95)} ms; errors: ${kinds.join(', ') || 'none'}\n`,
    `   ${after.records - before.records} of ${tally.records} acknowledged records held, in ${((after.storeBytes - before.storeBytes) / 1e6).toFixed(2)} MB;`,
    `${((100 * (after.cpuMs - before.cpuMs)) / (performance.now() - startMs)).toFixed(0)}% of a core, ${(after.rssBytes / 1e6).toFixed(0)} MB of memory`,
  );
  tablet.terminate();
  for (const child of [server, fakes]) child.disconnect();
  await once(server, 'exit');
}

async function timeReports() {
  const removeBuild = await buildApp();
  const server = await startTestServer({ appDir: process.env.MUNAN_APP_DIR });
  const { from, to } = storeVisits(server, REPORTED.visits, REPORTED.days);
  const staff = await server.signIn('staff');
  console.log(`Reports over ${REPORTED.visits} visits in ${REPORTED.days} days`);
  for (const path of [
    `/api/account/report?from=${from}&to=${to}`,
    `/api/account/report.xlsx?from=${from}&to=${to}`,
    `/api/staff/visits?day=${to}`,
  ]) {
    const startMs = performance.now();
    const response = await staff.send('GET', path);
    await response.arrayBuffer();
    console.log(
      `  ${path.split('?')[0]}: ${response.status} in ${(performance.now() - startMs).toFixed(0)} ms`,
    );
  }
  const { page, close } = await openAdmin(server, { role: 'staff', at: '/setup' });
  await page.getByRole('link', { name: 'Reports' }).waitFor();
  const startMs = performance.now();
  await page.getByRole('link', { name: 'Reports' }).click();
  await page.locator('.chart svg').last().waitFor();
  const openedMs = performance.now();
  await page.getByLabel('From').fill(from);
  await page.getByText(REPORTED.visits.toLocaleString('en'), { exact: true }).waitFor();
  console.log(
    `  In Chromium: the page opens in ${(openedMs - startMs).toFixed(0)} ms, and shows every visit ${(performance.now() - openedMs).toFixed(0)} ms after asking`,
  );
  await close();
  await server.close();
  await removeBuild();
}
