import { existsSync } from 'node:fs';
import { readdir, readFile, stat } from 'node:fs/promises';
import { join, resolve, sep } from 'node:path';
import type { Holdings } from '../content/checks/check-holdings.ts';
import { FILE_LIMITS } from '../content/content-file.ts';
import { loadPack } from '../content/load-pack.ts';
import type { Pack } from '../content/pack.ts';
import { InputError, type Problem } from '../content/problem.ts';
import { YAML_ENDING } from '../content/read-files.ts';
import { listStrokeFiles } from './glyphs/stroke-data.ts';

/** The folder that holds `package.json`, and with it the shipped content. */
export const PACKAGE_DIR = resolve(import.meta.dirname, '../..');

/** In a clone, and once built. */
const SHIPPED_ART_DIRS = [join(PACKAGE_DIR, 'public'), join(PACKAGE_DIR, 'dist', 'app')];
const FOLDERS = ['personas', 'activities'];
const MAX_UTF8_BYTES_PER_CHARACTER = 3;
/** What editors and file managers leave beside a file: `.#a.yaml`, `._a.yaml`, `~$a.yaml`. */
const LEFTOVER = /(^|\/)[.~]/;

export function defaultContentDir(): string {
  return FOLDERS.every((folder) => existsSync(folder)) ? process.cwd() : PACKAGE_DIR;
}

export async function readContentFiles(contentDir: string): Promise<Map<string, string>> {
  const texts = new Map<string, string>();
  const problems: Problem[] = [];
  for (const folder of FOLDERS) {
    const names = await readdir(join(contentDir, folder), { recursive: true }).catch(() => {
      problems.push({
        path: join(contentDir, folder),
        line: 1,
        cause: 'the folder is missing or unreadable',
      });
      return [];
    });
    for (const path of names.map((name) => [folder, ...name.split(sep)].join('/'))) {
      if (!YAML_ENDING.test(path) || LEFTOVER.test(path)) continue;
      await readText(join(contentDir, path)).then(
        (text) => texts.set(path, text),
        (error: Error) => problems.push({ path, line: 1, cause: error.message }),
      );
    }
  }
  if (problems.length > 0) throw new InputError(problems);
  return texts;
}

export async function holdingsOf(contentDir: string): Promise<Holdings> {
  const strokeFiles = await listStrokeFiles();
  return {
    hasFile: (folder, name) =>
      [join(contentDir, folder), ...SHIPPED_ART_DIRS].some((dir) => existsSync(join(dir, name))),
    hasStrokes: (character) => strokeFiles.some((file) => file.character === character),
  };
}

export async function readPack(contentDir: string, persona?: string): Promise<Pack> {
  const [texts, holdings] = await Promise.all([readContentFiles(contentDir), holdingsOf(contentDir)]);
  return loadPack(texts, persona, holdings);
}

async function readText(path: string): Promise<string> {
  if ((await stat(path)).size > FILE_LIMITS.characters * MAX_UTF8_BYTES_PER_CHARACTER) {
    throw new Error(`the file is over the limit of ${FILE_LIMITS.characters} characters`);
  }
  const bytes = await readFile(path);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw new Error('the file is not UTF-8; save it again with that encoding');
  }
}
