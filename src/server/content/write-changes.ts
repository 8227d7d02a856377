import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { chmod, mkdir, readFile, realpath, rename, rm, stat, writeFile } from 'node:fs/promises';
import { basename, dirname, join, sep } from 'node:path';
import type { Changes } from './texts.ts';

const BYTE_ORDER_MARK = '\ufeff';

/**
 * Writes every new text beside its file before any takes its place, so that a full disk or a folder that
 * may not be written changes nothing.
 */
export async function writeChanges(contentDir: string, changes: Changes): Promise<void> {
  const root = await realpath(contentDir);
  const moves: { part: string | null; target: string }[] = [];
  try {
    for (const [path, text] of changes) {
      const target = await resolved(join(root, path));
      if (!target.startsWith(root + sep)) throw new Error(`${path} leads out of the content folder`);
      // The leading dot keeps it from being read as content.
      const part = join(dirname(target), `.${basename(target)}.${randomUUID()}`);
      moves.push({ part: text === null ? null : part, target });
      if (text !== null) await writeLike(target, part, text);
    }
    for (const { part, target } of moves) await (part ? rename(part, target) : rm(target, { force: true }));
  } finally {
    for (const { part } of moves) if (part) await rm(part, { force: true });
  }
}

/** With every link followed, as far as the path exists. */
async function resolved(path: string): Promise<string> {
  return existsSync(path) ? realpath(path) : join(await resolved(dirname(path)), basename(path));
}

/** Keeps the file's line ends, byte order mark and permissions, so that git shows the edit alone. */
async function writeLike(target: string, part: string, text: string): Promise<void> {
  const exists = existsSync(target);
  const old = exists ? await readFile(target, 'utf8') : '';
  const mark = old.startsWith(BYTE_ORDER_MARK) ? BYTE_ORDER_MARK : '';
  await mkdir(dirname(part), { recursive: true });
  await writeFile(part, mark + (old.includes('\r\n') ? text.replaceAll('\n', '\r\n') : text), {
    flush: true,
  });
  if (exists) await chmod(part, (await stat(target)).mode);
}
