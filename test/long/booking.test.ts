import { expect, onTestFinished, test } from 'vitest';
import { FLOOR_PATH } from '../../src/protocol/floor.ts';
import { CODE_ALPHABET, CODE_LENGTH } from '../../src/protocol/keepsake-ticket.ts';
import { openPage } from '../browser/harness/open-page.ts';
import { startTestServer } from '../server/start-test-server.ts';

test("a child who leaves at the keypad takes their guardian's consent with them", async () => {
  const server = await startTestServer({ appDir: process.env.MUNAN_APP_DIR });
  const staff = await server.signIn('staff');
  const app = await openPage(server.link, { device: 'desktop', size: [320, 240] }, server.close);
  onTestFinished(app.close);
  const [{ id }] = server.services.headsets.list();
  const shows = (name: string) =>
    expect.poll(() => app.run(1, 4).then(() => app.has(name)), { timeout: 90_000, interval: 1 }).toBe(true);

  await staff.send('PUT', `${FLOOR_PATH}/headsets/${id}/booking`, {
    language: 'en',
    audience: 'child',
    guardian: { maySend: true, mayKeep: true },
    wantsSound: true,
    returnCode: CODE_ALPHABET.slice(0, CODE_LENGTH),
  });
  await app.enter();
  await shows('code:skip');
  await staff.send('POST', `${FLOOR_PATH}/commands`, { headsets: [id], command: { kind: 'next' } });
  await shows('begin');
  await app.input.click('begin');
  await shows('age:child');
});
