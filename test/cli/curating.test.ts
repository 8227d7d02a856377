import { mkdir, mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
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
