import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { FLOOR_PATH } from '../../src/protocol/floor.ts';
import type { MirrorFrame } from '../../src/protocol/floor-mirror.ts';
import { accessibilityFaults, openAdmin } from '../browser/admin/open-admin.ts';
import { openPage } from '../browser/harness/open-page.ts';
import { play as writeCharacter } from '../browser/play/calligraphy.ts';
import { chooseFirst } from '../browser/play/letter.ts';
import { startTestServer } from '../server/start-test-server.ts';

const SCREENS = process.env.MUNAN_SCREENS ?? 'test-results/screens';
const PATIENT = { timeout: 90_000 };

/** A visitor at their turn in one activity, with somebody watching the frames that their headset sends. */
async function watchVisitor(activity: string) {
  const server = await startTestServer({ appDir: process.env.MUNAN_APP_DIR });
  const app = await openPage(server.link, { device: 'desktop', activities: [activity] }, server.close);
  onTestFinished(app.close);
  await app.enter();
  await app.arrive();
  await app.reachStep(activity, 'attempt');

  const staff = await server.signIn('staff');
  const [{ id }] = server.services.headsets.list();
  const frames: MirrorFrame[] = [];
  const socket = new staff.Socket(
    `${server.origin.replace('http', 'ws')}${FLOOR_PATH}/headsets/${id}/mirror`,
  );
  socket.on('message', (data) => frames.push(JSON.parse(String(data))));
  const until = (holds: () => unknown) =>
    expect.poll(() => app.run(0.25, 8).then(holds), PATIENT).toBeTruthy();
  await until(() => frames.length > 0);

  /** Opens the page itself, which has come late and must catch up. */
  async function look(name: string) {
    const { page, close } = await openAdmin(server, {
      role: 'staff',
      at: `/floor/mirror/${id}`,
      size: [800, 500],
    });
    await page.waitForEvent('websocket', (opened) => opened.url().endsWith('/mirror'));
    for (let beat = 0; beat < 12; beat++) {
      await app.run(0.125, 8);
      await page.evaluate(() => new Promise(requestAnimationFrame));
    }
    await page.screenshot({ path: join(SCREENS, `mirror-${name}.png`) });
    expect(await accessibilityFaults(page)).toEqual([]);
    await close();
  }
  const looks = () => frames.at(-1).things.map(({ look }) => look);
  const command = (kind: string) =>
    staff.send('POST', `${FLOOR_PATH}/commands`, { headsets: [id], command: { kind } });
  return { app, frames, looks, look, until, command };
}

test('companions see the visitor’s ink, all of it', async () => {
  const { app, looks, look, until } = await watchVisitor('calligraphy');
  await writeCharacter(app, 'good');
  await app.run(3, 8);
  await look('calligraphy');
  const marks = await app.page.evaluate(() => driver.graphics.scene.getObjectByName('ink').ink.markCount);
  expect(marks).toBeGreaterThan(100);
  await until(() =>
    looks().some((each) => each.kind === 'ink' && each.from + each.marks.length / 12 === marks),
  );
});

test('companions see the tea set', async () => {
  const { looks, look } = await watchVisitor('tea');
  expect(looks().map(({ name }) => name)).toEqual(expect.arrayContaining(['teapot', 'teapot-lid', 'cup']));
  await look('tea');
});

test('the visitor’s letter stays in the headset until they allow it, and again once they take that back', async () => {
  const { app, frames, looks, look, until, command } = await watchVisitor('letter');
  if (app.view().lesson.task === null) await chooseFirst(app, 'option');
  await chooseFirst(app, 'phrase');
  await app.run(3, 8);
  const [written] = Object.values(app.view().lesson.entries);
  const isShown = () => JSON.stringify(looks()).includes(written);
  expect(looks().some(({ kind }) => kind === 'letter')).toBe(true);
  expect(JSON.stringify(frames)).not.toContain(written);

  await command('ask-to-share');
  await until(() => app.has('share:yes'));
  await app.input.click('share:yes');
  await until(isShown);
  await look('letter');
  for (const name of ['tool:help', 'share:stop']) await app.input.click(name);
  await until(() => !isShown());
});
