import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';

/** Those of the words that are in some file under the folder, the write-ahead log included. */
export async function foundOnDisk(folder: string, words: string[]) {
  const entries = await readdir(folder, { recursive: true, withFileTypes: true });
  const files = await Promise.all(
    entries.filter((entry) => entry.isFile()).map((entry) => readFile(join(entry.parentPath, entry.name))),
  );
  return words.filter((word) => files.some((bytes) => bytes.includes(word)));
}
