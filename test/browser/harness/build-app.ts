import { execFile } from 'node:child_process';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';

const ROOT = join(import.meta.dirname, '../../..');

/**
 * Builds the app into a temporary folder and names it in `MUNAN_APP_DIR`, unless that already names one.
 * Returns the call that removes it. Vitest runs this once, before any browser test.
 */
export default async function buildApp(): Promise<() => Promise<void>> {
  if (process.env.MUNAN_APP_DIR) return async () => {};
  const folder = await mkdtemp(join(tmpdir(), 'munan-app-'));
  // Vitest's own NODE_ENV would give React's development build.
  const env = { ...process.env, NODE_ENV: 'production' };
  for (const [mode, inner] of Object.entries({ production: '', admin: 'admin', keepsake: 'keepsake' })) {
    const options = ['--mode', mode, '--outDir', join(folder, inner), '--logLevel', 'error'];
    await promisify(execFile)('npx', ['vite', 'build', ...options], { cwd: ROOT, env });
  }
  process.env.MUNAN_APP_DIR = folder;
  return () => rm(folder, { recursive: true });
}
