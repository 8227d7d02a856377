import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { afterAll } from 'vitest';
import { PACKAGE_DIR } from '../../src/models/content-folder.ts';

// These run the built command, as outside programs do. `npm test` builds it first.
const BIN = join(PACKAGE_DIR, 'dist/cli/munan.js');
export const scratch = await mkdtemp(join(tmpdir(), 'munan-cli-'));
afterAll(() => rm(scratch, { recursive: true }));

export function start(args: string[], environment = {}) {
  const env = { ...process.env, ANTHROPIC_API_KEY: '', ...environment };
  return spawn(process.execPath, [BIN, ...args, '--models', 'none', '--json'], { cwd: scratch, env });
}

export async function munan(args: string[], input: string | Buffer = '', environment = {}) {
  const child = start(args, environment);
  child.stdin.on('error', () => {}).end(input);
  const [out, errors, [code]] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, 'close'),
  ]);
  return { code, errors, rows: out.split('\n').flatMap((line) => (line ? JSON.parse(line) : [])) };
}
