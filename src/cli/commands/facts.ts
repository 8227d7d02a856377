import { writeFile } from 'node:fs/promises';
import { extname } from 'node:path';
import { diffArrays } from 'diff';
import { describeProblem, InputError } from '../../content/problem.ts';
import { holdingsOf, readContentFiles } from '../../models/content-folder.ts';
import { fileError } from '../../models/file-error.ts';
import { exportFacts } from '../../models/sheets/export-facts.ts';
import { importFacts, type SheetChange } from '../../models/sheets/import-facts.ts';
import { SHEET_FORMATS } from '../../models/sheets/sheet.ts';
import { asEdited } from '../../server/content/texts.ts';
import { writeChanges } from '../../server/content/write-changes.ts';
import { type ContentOptions, contentDirOf, UsageError } from '../options.ts';
import { printJson } from '../print-notice.ts';
import { readBytes } from '../read-bytes.ts';
import { writableContentDir } from '../writable-content-dir.ts';

export async function exportSheet(path: string, options: ContentOptions & { force: boolean }): Promise<void> {
  const format =
    path === '-' ? 'csv' : SHEET_FORMATS.find((each) => extname(path).toLowerCase() === `.${each}`);
  if (!format) throw new UsageError(`${path} must end in .xlsx or .csv.`);
  const bytes = await exportFacts(await readContentFiles(contentDirOf(options)), options.persona, format);
  if (path === '-') {
    process.stdout.write(bytes);
    return;
  }
  await writeFile(path, bytes, { flag: options.force ? 'w' : 'wx' }).catch(
    ({ code }: NodeJS.ErrnoException) => {
      const cause =
        code === 'EEXIST'
          ? 'exists, and may hold edits; add --force to replace it'
          : `cannot be written (${code})`;
      throw fileError(path, `the file ${cause}`);
    },
  );
  if (options.json) printJson({ ok: true, path });
  else console.log(`Wrote ${path}. Bring it back with: munan facts import ${path} --dry-run`);
}

export async function importSheet(
  path: string,
  options: ContentOptions & { dryRun: boolean },
): Promise<void> {
  const contentDir = options.dryRun ? contentDirOf(options) : writableContentDir(options);
  const name = path === '-' ? 'stdin' : path;
  const bytes = await readBytes(path);
  const [texts, holdings] = await Promise.all([readContentFiles(contentDir), holdingsOf(contentDir)]);
  const { changed, changes, problems, notes } = await importFacts(
    texts,
    options.persona,
    bytes,
    name,
    holdings,
  );
  for (const note of notes) console.error(describeProblem({ ...note, cause: `note: ${note.cause}` }));
  if (problems.length > 0) {
    if (options.json) printJson({ ok: false, problems });
    console.error('Nothing was changed.');
    throw new InputError(problems);
  }
  if (!options.dryRun) await replaceAll(contentDir, changed);

  const files = [...changed.keys()];
  if (options.json) {
    printJson({ ok: true, dryRun: options.dryRun, files, changes });
    return;
  }
  for (const change of changes) console.log(describeChange(change));
  const verb = options.dryRun ? 'Would change' : 'Changed';
  console.log(files.length === 0 ? 'Nothing differs from the files.' : `${verb} ${files.join(', ')}.`);
}

async function replaceAll(contentDir: string, changed: Map<string, string>): Promise<void> {
  const changes = new Map([...changed].map(([path, text]) => [path, asEdited(text)]));
  await writeChanges(contentDir, changes).catch(({ code, message }: NodeJS.ErrnoException) => {
    throw fileError(contentDir, `the folder cannot be written to (${code ?? message})`);
  });
}

function describeChange({ id, column, before, after }: SheetChange): string {
  const [old = [], next = []] = [before, after].map((cell) => (cell === '' ? [] : cell.split('\n')));
  const lines = diffArrays(old, next)
    .filter(({ added, removed }) => added || removed)
    .flatMap(({ added, value }) => value.map((line) => `  ${added ? '+' : '-'} ${line}`));
  return [`${id}: ${column || 'new fact'}`, ...lines].join('\n');
}
