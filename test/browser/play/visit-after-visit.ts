import { expect, vi } from 'vitest';
import { FLOOR_PATH } from '../../../src/protocol/floor.ts';
import { startTestServer } from '../../server/start-test-server.ts';
import type { App } from '../harness/app.ts';
import { openPage } from '../harness/open-page.ts';
import { layDown } from './lay-down.ts';
import { playVisit } from './play-visit.ts';

const ACTIVITIES = ['greeting', 'calligraphy', 'letter', 'tea'];
/** Compiled code alone grows by about a quarter of this between the first two rounds. */
export const SETTLED_WITHIN_BYTES = 2_000_000;

/** What the page holds with nobody in it, after a collection. */
export interface Holdings {
  heapBytes: number;
  /** WebGL objects that were made and not deleted, by kind. */
  gpu: Record<string, number>;
  sceneObjects: number;
  nodes: number;
  listeners: number;
}

/** Counts at WebGL itself, so that it also sees what three has lost track of. */
function countGpuObjects() {
  const live: Record<string, Set<unknown>> = {};
  const gl = WebGL2RenderingContext.prototype;
  for (const kind of ['Buffer', 'Texture', 'Program', 'VertexArray', 'Framebuffer', 'Renderbuffer']) {
    const [create, remove] = [gl[`create${kind}`], gl[`delete${kind}`]];
    live[kind] = new Set();
    gl[`create${kind}`] = function () {
      const made = create.call(this);
      live[kind].add(made);
      return made;
    };
    gl[`delete${kind}`] = function (made) {
      live[kind].delete(made);
      remove.call(this, made);
    };
  }
  Object.assign(window, { liveGpuObjects: live });
}

async function holdingsOf(app: App): Promise<Holdings> {
  const inPage = await app.page.evaluate(() => {
    let sceneObjects = 0;
    driver.graphics.scene.traverse(() => sceneObjects++);
    const gpu = Object.entries(window.liveGpuObjects).map(([kind, { size }]) => [kind, size]);
    return { gpu: Object.fromEntries(gpu), sceneObjects };
  });
  const session = await app.page.context().newCDPSession(app.page);
  // The second frees what the first one's finalisers let go.
  for (const _ of [1, 2]) await session.send('HeapProfiler.collectGarbage');
  const { usedSize, backingStorageSize } = await session.send('Runtime.getHeapUsage');
  const { nodes, jsEventListeners } = await session.send('Memory.getDOMCounters');
  await session.detach();
  return { ...inPage, heapBytes: usedSize + backingStorageSize, nodes, listeners: jsEventListeners };
}

/** The room's sound, 10 MB of it, fades out by the real clock, so a heap that has grown is given time. */
async function settledHoldings(app: App, before: Holdings | undefined): Promise<Holdings> {
  const read = () => holdingsOf(app);
  const isSettled = async () => {
    const now = await read();
    return (!before || now.heapBytes - before.heapBytes < SETTLED_WITHIN_BYTES) && now;
  };
  return vi.waitUntil(isSettled, { timeout: 60_000, interval: 500 }).catch(read);
}

/**
 * Six-minute visits in one page, in rounds of four: one for each activity. With `isPlayed` the visitor does the
 * activity and hears the farewell; otherwise they put the headset down at their turn. Returns the holdings
 * after each round.
 */
export async function visitAfterVisit(
  rounds: number,
  isPlayed: (visit: number) => boolean,
  onRound?: (holdings: Holdings) => void,
): Promise<Holdings[]> {
  const server = await startTestServer({ appDir: process.env.MUNAN_APP_DIR });
  const staff = await server.signIn('staff');
  const app = await openPage(server.link, { device: 'quest', stereo: false, size: [320, 240] }, server.close);
  const holdings: Holdings[] = [];
  try {
    await app.page.addInitScript(countGpuObjects);
    await app.reload();
    await app.enter();
    const [{ id }] = server.services.headsets.list();
    const command = (command: object) =>
      staff.send('POST', `${FLOOR_PATH}/commands`, { headsets: [id], command });
    const obeys = (holds: () => unknown) =>
      expect.poll(() => app.run(1, 4).then(holds), { timeout: 90_000, interval: 1 }).toBeTruthy();

    for (let visit = 0; visit < rounds * ACTIVITIES.length; visit++) {
      const activity = ACTIVITIES[visit % ACTIVITIES.length];
      await staff.send('PATCH', `${FLOOR_PATH}/gallery`, { shortVisit: activity });
      await staff.send('PUT', `${FLOOR_PATH}/headsets/${id}/booking`, { language: visit % 2 ? 'en' : 'ko' });
      await command({ kind: 'start-now' });
      await obeys(() => app.visits === visit + 1);
      await command({ kind: 'stock-text', text: 'time' });
      await obeys(() => app.has('sign:read'));
      await app.input.click('sign:read');
      if (isPlayed(visit)) await playVisit(app, { asks: [] });
      else await app.reachStep(activity, 'attempt');
      await layDown(app);
      await obeys(() => app.has('begin'));
      if (activity !== ACTIVITIES.at(-1)) continue;
      holdings.push(await settledHoldings(app, holdings.at(-1)));
      onRound?.(holdings.at(-1));
    }
  } finally {
    await app.close();
  }
  return holdings;
}
