import { isUtf8 } from 'node:buffer';
import { existsSync } from 'node:fs';
import { readdir, readFile, stat } from 'node:fs/promises';
import { join, resolve, sep } from 'node:path';
import type { Holdings } from '../content/checks/check-holdings.ts';
import { FILE_LIMITS } from '../content/file-limits.ts';
import { loadPack } from '../content/load-pack.ts';
import type { Pack } from '../content/pack.ts';
import { type Fault, InputError, type Problem, problemAt } from '../content/problem.ts';
import { YAML_ENDING } from '../content/read-files.ts';
import { YAML_FAULTS } from '../content/yaml-words.ts';
import { listStrokeFiles } from './glyphs/stroke-data.ts';

/** The folder that holds `package.json`, and with it the shipped content. */
export const PACKAGE_DIR = resolve(import.meta.dirname, '../..');

/** In a clone, and once built. */
const SHIPPED_ART_DIRS = [join(PACKAGE_DIR, 'public'), join(PACKAGE_DIR, 'dist', 'app')];
const FOLDERS = ['personas', 'activities'];
const MAX_UTF8_BYTES_PER_CHARACTER = 3;
/** What editors and file managers leave beside a file: `.#a.yaml`, `._a.yaml`, `~$a.yaml`. */
const LEFTOVER = /(^|\/)[.~]/;

const NO_FOLDER: Fault = {
  en: 'the folder is missing or unreadable; --content takes the folder that holds personas/ and activities/',
  ko: '폴더가 없거나 읽을 수 없습니다. --content에는 personas/와 activities/가 든 폴더를 적습니다',
};
const NOT_UTF8: Fault = {
  en: 'the file is not UTF-8; save it again with that encoding',
  ko: 'UTF-8 파일이 아닙니다. 인코딩을 UTF-8로 하여 다시 저장해 주세요',
};

export function defaultContentDir(): string {
  return FOLDERS.every((folder) => existsSync(folder)) ? process.cwd() : PACKAGE_DIR;
}

/** Content that came with an installed package, which nothing may write to. A clone is not one. */
export function isInstalledContent(contentDir: string): boolean {
  return resolve(contentDir) === PACKAGE_DIR && PACKAGE_DIR.split(sep).includes('node_modules');
}

/** The files that can be read, and a problem for each that cannot. */
export async function listContentFiles(
  contentDir: string,
): Promise<{ texts: Map<string, string>; problems: Problem[] }> {
  const texts = new Map<string, string>();
  const problems: Problem[] = [];
  for (const folder of FOLDERS) {
    const names = await readdir(join(contentDir, folder), { recursive: true }).catch(() => {
      problems.push(problemAt(join(contentDir, folder), 1, NO_FOLDER));
      return [];
    });
    for (const path of names.map((name) => [folder, ...name.split(sep)].join('/'))) {
      if (!YAML_ENDING.test(path) || LEFTOVER.test(path)) continue;
      const text = await readText(join(contentDir, path));
      if (typeof text === 'string') texts.set(path, text);
      else problems.push(problemAt(path, 1, text));
    }
  }
  return { texts, problems };
}

export async function readContentFiles(contentDir: string): Promise<Map<string, string>> {
  const { texts, problems } = await listContentFiles(contentDir);
  if (problems.length > 0) throw new InputError(problems);
  return texts;
}

export function findShippedArt(name: string): string | undefined {
  return SHIPPED_ART_DIRS.map((dir) => join(dir, name)).find((path) => existsSync(path));
}

export async function holdingsOf(contentDir: string): Promise<Holdings> {
  const strokeFiles = await listStrokeFiles();
  return {
    hasFile: (folder, name) => existsSync(join(contentDir, folder, name)) || !!findShippedArt(name),
    hasStrokes: (character) => strokeFiles.some((file) => file.character === character),
  };
}

export async function readPack(contentDir: string, persona?: string): Promise<Pack> {
  const [texts, holdings] = await Promise.all([readContentFiles(contentDir), holdingsOf(contentDir)]);
  return loadPack(texts, persona, holdings);
}

/** A byte order mark stays in the text, so that an edited file is saved as it was found. */
async function readText(path: string): Promise<string | Fault> {
  try {
    const { size } = await stat(path);
    if (size > FILE_LIMITS.characters * MAX_UTF8_BYTES_PER_CHARACTER) return YAML_FAULTS.tooLong;
    const bytes = await readFile(path);
    return isUtf8(bytes) ? bytes.toString() : NOT_UTF8;
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    return { en: `the file cannot be read (${code})`, ko: `파일을 읽을 수 없습니다(${code})` };
  }
}
