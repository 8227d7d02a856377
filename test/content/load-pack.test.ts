import { describe, expect, it } from 'vitest';
import { FILE_LIMITS } from '../../src/content/file-limits.ts';
import { loadPack } from '../../src/content/load-pack.ts';
import { InputError } from '../../src/content/problem.ts';
import { PACKAGE_DIR, readContentFiles } from '../../src/models/content-folder.ts';
import { shippedPack } from '../shipped-pack.ts';

const shipped = await readContentFiles(PACKAGE_DIR);
const { version } = await shippedPack();
const EXTRA = 'personas/hyegyong/facts/extra.yaml';
const GOOD = `format: 1
topic:
  id: extra
  title: { ko: 덤, en: Extra }
  subject: { ko: 덤, en: extras }
facts:
  - id: extra
    standing: imagined
    asks: { ko: [덤이 있나요], en: [Anything more] }
    terms: { ko: [덤], en: [more] }
    answer:
      adult:
        ko: 덤일세.
        en: One more.
`;

const withFile = (text: string, path = EXTRA) => new Map(shipped).set(path, text);

function faultsOf(files: Map<string, string>) {
  try {
    loadPack(files);
  } catch (error) {
    if (error instanceof InputError) return error.message.split('\n');
    throw error;
  }
  return [];
}

describe('a broken file', () => {
  it('gets a path, a line and a cause for each of its faults', () => {
    const broken = GOOD.replace('standing: imagined', 'standing: dreamt')
      .replace('terms:', 'trems:')
      .replace('        en: One more.\n', '');
    expect(faultsOf(withFile(broken))).toEqual([
      `${EXTRA}:8: facts.0.standing must be one of: attested, imagined, unverified`,
      `${EXTRA}:10: facts.0.trems is not a known key here; did you mean "terms"?`,
      `${EXTRA}:12: facts.0.answer.adult has no translation for "en"`,
    ]);
  });

  it('is reported together with the faults of other files', () => {
    const files = withFile(GOOD.replace('  - id: extra', '\t- id: extra'));
    files.delete('personas/hyegyong/rules.yaml');
    files.set('personas/hyegyong/rulez.yaml', 'format: 1');
    const faults = faultsOf(files).join('\n');
    expect(faults).toContain(`${EXTRA}:7: is not valid YAML: Tabs`);
    expect(faults).toContain('rules.yaml:1: the file is missing');
    expect(faults).toContain('rulez.yaml:1: the file is not one that is read');
  });

  it.each([
    [
      'a fact with no source',
      GOOD.replace('standing: imagined', 'contested: no'),
      ':7: facts.0 has no source',
    ],
    [
      'a dangling reference',
      GOOD.replace('standing: imagined', 'sources: [nowhere]'),
      ':8: facts.0.sources.0 names the source "nowhere"',
    ],
    ['a repeated id', GOOD.replace('- id: extra', '- id: son'), `repeats the fact "son" of ${EXTRA}:7`],
    [
      'an unknown placeholder',
      GOOD.replace('One more.', 'One {thing}.'),
      ':14: facts.0.answer.adult.en has the unknown placeholder {thing}',
    ],
    ['a later format', GOOD.replace('format: 1', 'format: 2'), ':1: format must be 1'],
    ['an alias that holds itself', 'a: &a [*a]', ':1: the file has an alias'],
    ['nesting with no end', `a: ${'['.repeat(20_000)}`, ':1: the file nests deeper'],
    ['too much text', '#'.repeat(FILE_LIMITS.characters + 1), ':1: the file is over the limit'],
    ['nothing at all', '', ':1: the file is empty'],
  ])('names %s', (_, text, fault) => {
    expect(faultsOf(withFile(text)).join('\n')).toContain(fault);
  });
});

it('names a tea task that cannot be done', () => {
  const tea = shipped.get('activities/tea.yaml')?.replace('piece: kettle\n', 'piece: saucer\n') ?? '';
  expect(faultsOf(withFile(tea, 'activities/tea.yaml'))).toEqual([
    expect.stringContaining('tasks.0 cannot be done'),
  ]);
});

it('names a figure that is not there, and a character that has no strokes', () => {
  const holdings = { hasFile: (_: string, name: string) => name.endsWith('.glb'), hasStrokes: () => false };
  expect(() => loadPack(shipped, undefined, holdings)).toThrow(
    /^activities\/calligraphy.yaml:\d+: character has no stroke data.*\n.*persona.yaml:\d+: figure names a file.*$/,
  );
});

describe('a pack', () => {
  it('keeps its version however the files are spelt or ordered', () => {
    const respelt = [...shipped]
      .reverse()
      .map(
        ([path, text]) =>
          [path, `\ufeff# A note\n${text}\n\n`.normalize('NFD').replaceAll('\n', '\r\n')] as const,
      );
    expect(loadPack(new Map(respelt)).version).toBe(version);
  });

  it('takes another version when a word changes, and keeps as text what looks like a number or a switch', () => {
    const pack = loadPack(withFile(GOOD.replace('[Anything more]', '[no, 1762.5, 0123]')));
    expect(pack.version).not.toBe(version);
    expect(pack.facts.find(({ id }) => id === 'extra')?.asks.en).toEqual(['no', '1762.5', '0123']);
  });

  it('reads ids and keywords in any letter case, and a pasted space as a space', () => {
    const typed = GOOD.replace('- id: extra', '- id:\u00a0Extra').replace('imagined', 'IMAGINED');
    expect(loadPack(withFile(typed)).version).toBe(loadPack(withFile(GOOD)).version);
  });

  it('holds no unverified fact and no note for curators', () => {
    const pack = loadPack(withFile(GOOD.replace('imagined', 'unverified')));
    expect(JSON.stringify(pack)).not.toMatch(/덤일세|"note"/);
  });
});
