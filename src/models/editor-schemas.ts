import { existsSync } from 'node:fs';
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { applyEdits, modify, type ParseError, parse } from 'jsonc-parser';
import { jsonSchemas } from '../content/editor/json-schemas.ts';
import { InputError } from '../content/problem.ts';

const FOLDER = '.vscode';
const INDENT = 2;

/** Writes a JSON Schema for each kind of file, and points VS Code's YAML extension at them. Returns their paths. */
export async function writeEditorSchemas(contentDir: string): Promise<string[]> {
  const settingsPath = join(contentDir, FOLDER, 'settings.json');
  let settings = existsSync(settingsPath) ? await readFile(settingsPath, 'utf8') : '{}\n';
  const errors: ParseError[] = [];
  parse(settings.replace(/^\ufeff/, ' '), errors, { allowTrailingComma: true, allowEmptyContent: true });
  if (errors[0]) {
    const line = settings.slice(0, errors[0].offset).split('\n').length;
    throw new InputError([
      { path: settingsPath, line, cause: 'is not valid JSON; mend it, and run munan schemas' },
    ]);
  }

  await mkdir(join(contentDir, FOLDER, 'schemas'), { recursive: true });
  const paths: string[] = [];
  for (const { name, globs, schema } of jsonSchemas()) {
    const path = `${FOLDER}/schemas/${name}.schema.json`;
    await writeFile(join(contentDir, path), `${JSON.stringify(schema, null, INDENT)}\n`);
    const formattingOptions = { insertSpaces: true, tabSize: INDENT };
    settings = applyEdits(
      settings,
      modify(settings, ['yaml.schemas', `./${path}`], globs, { formattingOptions }),
    );
    paths.push(path);
  }
  await writeFile(settingsPath, settings);
  const extensions = join(contentDir, FOLDER, 'extensions.json');
  if (!existsSync(extensions)) await writeFile(extensions, '{ "recommendations": ["redhat.vscode-yaml"] }\n');
  return paths;
}
