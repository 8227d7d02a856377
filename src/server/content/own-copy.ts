import { existsSync } from 'node:fs';
import { cp, rename, rm } from 'node:fs/promises';
import { join, sep } from 'node:path';

export const CONTENT_FOLDERS = ['personas', 'activities'];

/** Where content inside an npm installation is copied before it is changed, since an update replaces it. */
export function ownCopyFor(contentDir: string, dataDir: string): string | null {
  const copy = join(dataDir, 'content');
  return contentDir !== copy && contentDir.split(sep).includes('node_modules') ? copy : null;
}

/** The copy, once there is one. */
export function folderInUse(contentDir: string, dataDir: string): string {
  const copy = ownCopyFor(contentDir, dataDir);
  return copy && existsSync(copy) ? copy : contentDir;
}

/** The copy appears whole or not at all. */
export async function makeOwnCopy(contentDir: string, copy: string): Promise<void> {
  const part = `${copy}.part`;
  await rm(part, { recursive: true, force: true });
  for (const folder of CONTENT_FOLDERS)
    await cp(join(contentDir, folder), join(part, folder), { recursive: true, dereference: true });
  await rename(part, copy);
}
