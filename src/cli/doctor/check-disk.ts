import { existsSync } from 'node:fs';
import { access, constants, statfs } from 'node:fs/promises';
import { dirname } from 'node:path';
import Database from 'better-sqlite3';
import { storePath } from '../../server/store/open-store.ts';
import type { Finding } from './finding.ts';

const FREE_GB = { failsBelow: 0.5, warnsBelow: 5 };

export async function checkDisk(dataDir: string): Promise<Finding> {
  let folder = dataDir;
  while (!existsSync(folder)) folder = dirname(folder);
  await access(folder, constants.W_OK);
  const { bavail, bsize } = await statfs(folder);
  const freeGb = (bavail * bsize) / 1e9;
  const found = { check: 'disk', detail: `${freeGb.toFixed(1)} GB free for ${dataDir}` };
  if (freeGb >= FREE_GB.warnsBelow) return { ...found, result: 'ok' };
  const remedy = 'Free some room, or keep visits for fewer days on the Set-up page.';
  return { ...found, result: freeGb < FREE_GB.failsBelow ? 'failed' : 'limited', remedy };
}

export function checkStore(dataDir: string): Finding {
  const check = 'store';
  const path = storePath(dataDir);
  if (!existsSync(path)) {
    const remedy = 'If the server has run already, name its folder with --data.';
    return { check, result: 'ok', detail: `none yet; the server makes ${path} when it first starts`, remedy };
  }
  const store = new Database(path);
  try {
    const verdict = store.pragma('quick_check', { simple: true });
    if (verdict !== 'ok') throw new Error(String(verdict));
    return { check, result: 'ok', detail: `${path} is sound` };
  } catch (error) {
    const remedy = 'Stop the server and run `munan restore` with the latest backup.';
    return { check, result: 'failed', detail: `${path}: ${(error as Error).message}`, remedy };
  } finally {
    store.close();
  }
}
