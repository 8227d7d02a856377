import { expect, onTestFinished, test } from 'vitest';
import { DEVICE_CHECK_PATH, DEVICES_PATH, verdictOf } from '../../src/protocol/device-report.ts';
import { startTestServer } from '../server/start-test-server.ts';
import { accessibilityFaults } from './admin/open-admin.ts';
import { openPage } from './harness/open-page.ts';
import { PATIENTLY } from './outage.ts';

test('staff pair a new headset by its code, measure it, and the server has the result', async () => {
  const server = await startTestServer({ appDir: process.env.MUNAN_APP_DIR });
  const options = { device: 'hands', size: [480, 320], path: DEVICE_CHECK_PATH } as const;
  const app = await openPage(server.origin, options, server.close);
  onTestFinished(app.close);
  const { page } = app;
  const fault = (name: string) => page.locator(`[data-fault=${name}]`);
  const staff = await server.signIn('staff');
  const { code } = await (await staff.send('POST', '/api/staff/pairing-codes', { name: 'Crane' })).json();

  await page.getByRole('button', { name: 'English' }).dispatchEvent('click');
  await fault('not-paired').waitFor();
  const stored = async () => [localStorage.length, (await indexedDB.databases()).length];
  expect(await page.evaluate(stored)).toEqual([0, 0]);
  async function enterCode(typed: string) {
    await page.getByLabel('Pairing code').fill(typed);
    await page.getByLabel('Pairing code').press('Enter');
  }
  await enterCode('12');
  await page.getByRole('alert').filter({ hasText: 'wrong' }).waitFor();
  await enterCode(`${code.slice(0, 3)} ${code.slice(3)}`);
  await page.getByText('Crane').waitFor();

  const frames = page.getByTestId('check-frames');
  await frames.getByRole('button').dispatchEvent('click');
  await page.waitForFunction(() => driver.graphics.renderer.xr.isPresenting, null, { polling: 50 });
  await app.run(11, 10);
  await fault('slow-frames').waitFor();
  expect(await frames.getByRole('checkbox').isChecked()).toBe(true);
  expect(await page.evaluate(() => driver.graphics.renderer.xr.isPresenting)).toBe(false);

  await page.getByTestId('check-sound').getByRole('button').dispatchEvent('click');
  await fault('no-microphone').waitFor();
  await page.getByTestId('check-model').getByRole('button').dispatchEvent('click');
  await fault('no-webgpu').waitFor();

  const report = async () => Object.values(await (await staff.send('GET', DEVICES_PATH)).json())[0];
  await expect.poll(report, PATIENTLY).toMatchObject({
    findings: {
      pairing: { faults: [], figures: { headset: 'Crane' } },
      xr: { faults: [], figures: { features: expect.stringContaining('hand-tracking') } },
      frames: { figures: { isImmersive: true, targetHz: 72, usualFrameMs: expect.closeTo(100) } },
      model: { faults: ['no-webgpu'] },
      storage: { figures: { waitingRecords: 0 } },
      offline: { faults: ['no-service-worker', 'content-not-held'] },
    },
  });
  expect(verdictOf(await report())).toBe('unfit');
  expect(await accessibilityFaults(page)).toEqual([]);
});
