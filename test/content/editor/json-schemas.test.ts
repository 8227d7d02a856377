import { Ajv } from 'ajv';
import { expect, it } from 'vitest';
import { parse } from 'yaml';
import { jsonSchemas } from '../../../src/content/editor/json-schemas.ts';
import { PACKAGE_DIR, readContentFiles } from '../../../src/models/content-folder.ts';
import { TEMPLATE_FOLDER, templateTexts } from '../../template-texts.ts';

const ajv = new Ajv({ strictTypes: false, strictTuples: false });
const schemas = jsonSchemas().map((each) => ({ ...each, validate: ajv.compile(each.schema) }));
const template = await templateTexts();

/** As an editor reads it, with numbers and switches. */
function faultsIn(path: string, text: string) {
  const matches = (glob: string) =>
    new RegExp(`^${glob.replace('**/*', '.+').replace('*', '[^/]+')}$`).test(path);
  const [{ validate }, ...others] = schemas.filter(({ globs }) => globs.some(matches));
  expect(others).toEqual([]);
  return validate(parse(text))
    ? []
    : validate.errors.map((error) => `${path}${error.instancePath} ${error.message}`);
}

it('accepts every shipped file and the template, each by exactly one schema', async () => {
  const files = [...(await readContentFiles(PACKAGE_DIR)), ...template];
  expect(files.flatMap(([path, text]) => faultsIn(path, text))).toEqual([]);
});

it.each([
  ['facts/schoolroom.yaml', 'gesture:', 'guesture:', 'additional properties'],
  ['facts/schoolroom.yaml', 'mood: happy', 'mood: hapy', 'allowed values'],
  ['visit.yaml', 'recallShare: 0.3', 'recallShare: 3', '<= 1'],
  ['rules.yaml', 'fresh: true', 'fresh: maybe', 'allowed values'],
])('refuses %s with "%s" written as "%s"', (name, old, text, fault) => {
  const path = TEMPLATE_FOLDER + name;
  expect(faultsIn(path, template.get(path).replace(old, text)).join()).toContain(fault);
});

it('describes every key in both languages', () => {
  const undescribed = new Set<string>();
  JSON.stringify(jsonSchemas(), (key, value) => {
    for (const [name, inner] of key === 'properties' ? Object.entries<{ description?: string }>(value) : []) {
      if (!/[a-z].*\n.*[가-힣]/.test(inner.description ?? '')) undescribed.add(name);
    }
    return value;
  });
  expect([...undescribed]).toEqual([]);
});
