import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { expect, it, onTestFinished, vi } from 'vitest';
import { PACKAGE_DIR } from '../../src/models/content-folder.ts';
import { sayTheLine, startFakeClaude } from '../fakes/messages-api.ts';

const BIN = join(PACKAGE_DIR, 'dist/cli/munan.js');
const SLOWLY = { timeout: 30_000 };

it('the command skips a failing Claude, returns to it, and exits with a probe still hanging', async () => {
  const claude = await startFakeClaude(() => ({ status: 529 }));
  const env = { ...process.env, ...claude.environment };
  const child = spawn(process.execPath, [BIN, 'ask', '-', '--models', 'none', '--json'], { env });
  onTestFinished(async () => {
    child.kill();
    await claude.close();
  });
  const rows = createInterface(child.stdout)[Symbol.asyncIterator]();
  const tierOfAnswer = async () => {
    child.stdin.write('정조대왕 아세요\n');
    return JSON.parse((await rows.next()).value).tier;
  };
  const isTurn = (request: object) => JSON.stringify(request).includes('정조대왕 아세요');

  expect([await tierOfAnswer(), await tierOfAnswer()]).toEqual(['script', 'script']);
  expect(claude.requests.filter(isTurn)).toHaveLength(1);
  claude.reply = sayTheLine;
  await vi.waitFor(async () => expect(await tierOfAnswer()).toBe('claude'), SLOWLY);

  claude.reply = (request) => {
    if (isTurn(request)) return { status: 500 };
    child.stdin.end();
    return { ending: 'pings' };
  };
  const closed = once(child, 'close');
  await tierOfAnswer();
  expect(await closed).toEqual([0, null]);
});
