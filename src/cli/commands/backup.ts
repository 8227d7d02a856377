import { resolve } from 'node:path';
import { backUp, restore } from '../../server/store/backup.ts';
import { type DataOptions, dataDirOf } from '../options.ts';
import { printJson } from '../print-notice.ts';

export async function backup(file: string | undefined, options: DataOptions): Promise<void> {
  const stamp = new Date().toISOString().replace(/\D/g, '').slice(0, 14);
  const path = resolve(file ?? `munan-${stamp}.sqlite`);
  await backUp(dataDirOf(options), path);
  if (options.json) printJson({ backup: path });
  else
    console.log(
      `Backed up to ${path}. It holds visitors' words, and they do not expire there: delete it in time.`,
    );
}

export async function restoreBackup(file: string, options: DataOptions): Promise<void> {
  const replaced = await restore(dataDirOf(options), resolve(file));
  if (options.json) printJson({ restored: true, replaced: replaced ?? null });
  else
    console.log(
      `Restored. Accounts, passwords and memoirs are as they were at the backup.${replaced ? ` The store that it replaced is ${replaced}: delete it once all is well.` : ''}`,
    );
}
