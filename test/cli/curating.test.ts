import { appendFile, mkdir, mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parse } from 'jsonc-parser';
import { afterAll, expect, it, vi } from 'vitest';
import { check } from '../../src/cli/commands/check.ts';
import { exportSheet, importSheet } from '../../src/cli/commands/facts.ts';
import { newCharacter } from '../../src/cli/commands/new.ts';

const content = await mkdtemp(join(tmpdir(), 'munan-curating-'));
afterAll(() => rm(content, { recursive: true }));
vi.spyOn(console, 'log').mockImplementation(() => {});
vi.spyOn(console, 'error').mockImplementation(() => {});

const options = { content, persona: 'teacher', json: false };
const factsPath = join(content, 'personas/teacher/facts/schoolroom.yaml');
await mkdir(join(content, '.vscode'));
await writeFile(join(content, '.vscode/settings.json'), '{\n  // Mine\n  "editor.tabSize": 2,\n}\n');
await newCharacter('teacher', undefined, options);

it("points VS Code at the schemas, and keeps the folder's own settings", async () => {
  const text = await readFile(join(content, '.vscode/settings.json'), 'utf8');
  expect(text).toContain('// Mine');
  const [path] = Object.entries<string[]>(parse(text)['yaml.schemas']).find(([, globs]) =>
    globs.includes('personas/*/visit.yaml'),
  );
  expect(JSON.parse(await readFile(join(content, path), 'utf8'))).toHaveProperty('properties.seconds');
});

it('makes a second character beside the first, and never over it', async () => {
  await expect(newCharacter('teacher', undefined, options)).rejects.toThrow('exists already');
  await expect(newCharacter('김홍도', undefined, options)).rejects.toThrow('small letters');
  await newCharacter('painter', undefined, options);
  await expect(check({ ...options, persona: 'painter' })).resolves.toBeUndefined();
});

it("lists what is left of the template's teacher, until it is rewritten or kept", async () => {
  const path = join(content, 'personas/painter/visit.yaml');
  const made = await readFile(path, 'utf8');
  const adviceOn = async (text) => {
    await writeFile(path, text);
    vi.mocked(console.error).mockClear();
    await check({ ...options, persona: 'painter' });
    return vi.mocked(console.error).mock.calls.join('\n');
  };
  const advice = await adviceOn(made.replaceAll('\n', '\r\n'));
  const line = made.split('\n').findIndex((each) => each.includes('A first lesson')) + 1;
  expect(advice).toContain(`visit.yaml:${line}: advice: the template's words are still on line ${line};`);
  expect(advice).toContain('activities/painter-writing.yaml');
  expect(advice).not.toMatch(/personas\/teacher|activities\/writing/);
  expect(await adviceOn(made.replace('A first lesson', 'Grapes'))).not.toContain('visit.yaml');
  expect(await adviceOn(made.replace(' # REWRITE', ''))).not.toContain('visit.yaml');
});

it("tells the way out of a newcomer's slips", async () => {
  const folder = join(content, 'personas/painter');
  await expect(check({ ...options, content: folder })).rejects.toThrow('the folder that holds personas/');
  await writeFile(join(folder, 'names.yaml'), 'format: 1\nnames:\n');
  await appendFile(join(folder, 'sources.yaml'), 'catalogue:\n  title: A catalogue\n');
  await expect(check({ ...options, persona: 'painter' })).rejects.toThrow(
    /names is empty; .*write \[\]\n.*catalogue .*under "sources", indent it/,
  );
});

it('brings a sheet back into a file as Windows saved it, but not on a dry run', async () => {
  const saved = `\ufeff${(await readFile(factsPath, 'utf8')).replaceAll('\n', '\r\n')}`;
  await writeFile(factsPath, saved);
  const sheet = join(content, 'facts.csv');
  await exportSheet(sheet, { ...options, force: false });
  await writeFile(sheet, (await readFile(sheet, 'utf8')).replace('Its scent', 'The scent'));
  await expect(exportSheet(sheet, { ...options, force: false })).rejects.toThrow('--force');

  await importSheet(sheet, { ...options, dryRun: true });
  expect(console.log).toHaveBeenCalledWith(
    expect.stringMatching(/^ink: answer.en\n {2}- .*Its scent.*\n {2}\+ .*The scent/),
  );
  expect(await readFile(factsPath, 'utf8')).toBe(saved);
  await importSheet(sheet, { ...options, dryRun: false });
  expect(await readFile(factsPath, 'utf8')).toBe(saved.replace('Its scent', 'The scent'));
});

it('lists a file that is not UTF-8 together with the faults of the others', async () => {
  await writeFile(join(content, 'personas/teacher/sources.yaml'), Buffer.from([0xb0, 0xa1]));
  await writeFile(factsPath, (await readFile(factsPath, 'utf8')).replace('the ink in', 'coffee in'));
  await expect(check(options)).rejects.toThrow(
    /^\S+schoolroom.yaml:\d+: .*anachronism "coffee".*\n\S+sources.yaml:1: the file is not UTF-8[^\n]*$/,
  );
});
