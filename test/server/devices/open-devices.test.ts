import { afterAll, beforeAll, expect, test } from 'vitest';
import { CHECKS, DEVICE_REPORT_PATH, DEVICES_PATH, verdictOf } from '../../../src/protocol/device-report.ts';
import { startTestServer, type TestServer } from '../start-test-server.ts';

let server: TestServer;
beforeAll(async () => {
  server = await startTestServer();
});
afterAll(() => server.close());

const well = { faults: [], figures: {} };
const reportOf = (findings: object) => ({ format: 1, browser: 'A browser', findings });

test('staff see the latest report of each headset that is still paired', async () => {
  const [one, other] = [server.pairHeadset('One'), server.pairHeadset('Other')];
  const staff = await server.signIn('staff');
  const reports = async () => (await staff.send('GET', DEVICES_PATH)).json();
  const slow = reportOf({ frames: { faults: ['slow-frames'], figures: { usualFrameMs: 40 } } });
  for (const report of [reportOf({ frames: well }), slow]) await one.send('PUT', DEVICE_REPORT_PATH, report);
  await other.send('PUT', DEVICE_REPORT_PATH, slow);
  server.services.headsets.revoke(other.headset.id);

  expect(await reports()).toEqual({ [one.headset.id]: { ...slow, atMs: expect.any(Number) } });
  expect(await (await one.send('GET', DEVICE_REPORT_PATH)).json()).toMatchObject({ name: 'One' });
  expect((await one.send('GET', DEVICES_PATH)).status).toBe(401);
  expect((await server.nobody.send('PUT', DEVICE_REPORT_PATH, slow)).status).toBe(401);

  const unknown = reportOf({ frames: { faults: ['on-fire'], figures: {} } });
  expect((await one.send('PUT', DEVICE_REPORT_PATH, unknown)).status).toBe(400);
  expect((await reports())[one.headset.id]).toMatchObject(slow);
});

test('a headset is as good as its worst fault, and not ready until every check is run', () => {
  const all = Object.fromEntries(CHECKS.map((check) => [check, well]));
  const withFaults = (...faults: string[]) => verdictOf({ findings: { ...all, sound: { ...well, faults } } });
  expect(withFaults()).toBe('ready');
  expect(withFaults('no-webgpu')).toBe('ready');
  expect(withFaults('no-microphone')).toBe('limited');
  expect(withFaults('no-microphone', 'slow-frames')).toBe('unfit');
  expect(verdictOf({ findings: { pairing: well } })).toBe('limited');
});
