import { existsSync } from 'node:fs';
import { mkdir, writeFile } from 'node:fs/promises';
import { basename, dirname, join, relative, resolve } from 'node:path';
import { InputError } from '../../content/problem.ts';
import { idSchema } from '../../content/schema/scalars.ts';
import { characterFiles } from '../../models/character-files.ts';
import { writeEditorSchemas } from '../../models/editor-schemas.ts';
import { type ContentOptions, UsageError } from '../options.ts';
import { printJson } from '../print-notice.ts';
import { writableContentDir } from '../writable-content-dir.ts';

/** `name` may be a path. The character joins any that `dir` holds, and no file is ever replaced. */
export async function newCharacter(
  name: string,
  dir: string | undefined,
  options: ContentOptions,
): Promise<void> {
  const { data: id } = idSchema.safeParse(basename(resolve(name)));
  if (!id)
    throw new UsageError(
      `"${basename(name)}" names a folder, so it must be small letters and digits, joined by hyphens, such as kim-hong-do. The name that visitors see is set later, in persona.yaml.`,
    );
  const contentDir = writableContentDir({ ...options, content: dir ?? options.content ?? name });
  const isTaken = (path: string): boolean => existsSync(join(contentDir, path));
  const files = await characterFiles(id, isTaken);
  const taken = [`personas/${id}`, ...files.keys()].find(isTaken);
  if (taken) {
    throw new InputError([
      { path: join(contentDir, taken), line: 1, cause: 'exists already; choose another name' },
    ]);
  }
  const joinsOthers = isTaken('personas');
  try {
    for (const [path, content] of files) {
      await mkdir(dirname(join(contentDir, path)), { recursive: true });
      await writeFile(join(contentDir, path), content, { flag: 'wx' });
    }
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    throw new InputError([{ path: contentDir, line: 1, cause: `the folder cannot be written to (${code})` }]);
  }
  await writeEditorSchemas(contentDir);
  if (options.json) printJson({ ok: true, id, dir: contentDir, files: [...files.keys()] });
  else console.log(nextSteps(id, contentDir, joinsOthers));
}

function nextSteps(id: string, contentDir: string, joinsOthers: boolean): string {
  const folder = relative('.', contentDir) || '.';
  const flags = `--content ${quoted(folder)}${joinsOthers ? ` --persona ${id}` : ''}`;
  return [
    `Made a working character in ${join(folder, 'personas', id)}.`,
    ...(joinsOthers ? ['This folder now holds several, so every command on it needs --persona.'] : []),
    '',
    'Talk in the terminal:',
    `  npx munan chat ${flags}`,
    'After every edit, see what is wrong and what is left to rewrite:',
    `  npx munan check ${flags}`,
    'Visit in the browser:',
    `  npx munan serve ${flags} --data ${quoted(join(folder, 'data'))}`,
    '',
    'Edit persona.yaml, facts/ and lines/own.yaml first. The guide is docs/new-character.md (한국어: new-character.ko.md).',
  ].join('\n');
}

function quoted(path: string): string {
  return /^[\w./\\-]+$/.test(path) ? path : `"${path}"`;
}
