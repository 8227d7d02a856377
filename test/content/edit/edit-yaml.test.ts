import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { parseDocument, stringify } from 'yaml';
import { insertValue, readValue, removeValue, setValue } from '../../../src/content/edit/edit-yaml.ts';
import { EditError } from '../../../src/content/edit/source.ts';
import { toYamlValue } from '../../../src/content/edit/yaml-value.ts';

const FILE = `# About the file
format: 1

facts:
  # About the first
  - id: first   # its name
    sources: [a,   b]
    answer: { ko: '하나', en: One }

  # --- A heading ---

  # About the second
  - id: second
    note: >-
      Folded over
      two lines.
    asks:
      - "Why?"
      - How
# The end
`;

describe.each([
  ['LF', (text: string) => text],
  ['CRLF and a byte order mark', (text: string) => `\ufeff${text.replaceAll('\n', '\r\n')}`],
  ['CR, and decomposed Hangul', (text: string) => text.replaceAll('\n', '\r').normalize('NFD')],
])('a file saved with %s', (_, save) => {
  const file = save(FILE);
  const but = (old: string | RegExp, text: string) => save(FILE.replace(old, text));

  it('is unchanged when set to what it holds', () => {
    expect(setValue(file, [], readValue(file))).toBe(file);
  });

  it('changes only the value that differs, and keeps the comment beside it', () => {
    expect(setValue(file, ['facts', 0, 'id'], 'other')).toBe(but('id: first', 'id: other'));
    expect(setValue(file, ['facts', 0, 'answer'], { en: 'One, two', ko: '하나' })).toBe(
      but('One', '"One, two"'),
    );
    expect(setValue(file, ['facts', 1, 'note'], 'Short.')).toBe(but(/Folded.*\n.*/, 'Short.'));
  });

  it('gains a key with the parents that it needs', () => {
    expect(setValue(file, ['facts', 1, 'approved', 'on'], '2026-03-04')).toBe(
      but('- How\n', '- How\n    approved:\n      on: 2026-03-04\n'),
    );
  });

  it('gains an item in the manner of its list', () => {
    expect(insertValue(file, ['facts', 0, 'sources', 2], 'c')).toBe(but('b]', 'b, c]'));
    expect(insertValue(file, ['facts', 1, 'asks', 0], 'no')).toBe(but('- "Why?"', '- no\n      - "Why?"'));
    expect(insertValue(file, ['facts', 2], { id: 'third' })).toBe(but('- How\n', '- How\n\n  - id: third\n'));
  });

  it('loses an item with its own comment, but not a heading', () => {
    expect(removeValue(file, ['facts', 1])).toBe(but(/\n\n {2}# About the second.*How/s, ''));
    expect(removeValue(file, ['facts', 0])).toBe(but(/# About the first.*One }\n\n {2}/s, ''));
    expect(removeValue(file, ['facts', 1, 'id'])).toBe(but('id: second\n    ', ''));
    expect(removeValue(file, ['facts', 0, 'nothing', 'here'])).toBe(file);
  });
});

it('moves an item together with its comments', () => {
  expect(setValue('- a\n# Of b\n- b # beside\n- c\n', [], ['a', 'c', 'b'])).toBe(
    '- a\n- c\n# Of b\n- b # beside\n',
  );
});

it('leaves an alias with the value that it had', () => {
  expect(readValue(setValue('a: &x [one, two]\nb: *x\n', ['a', 0], 'three'))).toEqual({
    a: ['three', 'two'],
    b: ['one', 'two'],
  });
});

it('begins a file that holds only a comment, and refuses one that is not YAML', () => {
  expect(setValue('# New', ['format'], 1)).toBe('# New\nformat: 1\n');
  expect(() => setValue('a: [', ['a'], 'b')).toThrow(EditError);
});

it('turns any file into any other value, whatever its style', () => {
  const word = fc.oneof(
    fc.constantFrom('a', 'b', 'no', '0123', '', '가', 'a: b', '- a', '# a', 'a\nb', '{name}', '$&'),
    fc.string({ unit: fc.constantFrom(...'a \n\t:#,-[]{}"\'|>&*!?%') }),
  );
  const { map } = fc.letrec((tie) => ({
    value: fc.oneof({ maxDepth: 3 }, word, fc.array(tie('value'), { maxLength: 4 }), tie('map')),
    map: fc.dictionary(fc.constantFrom('id', 'a', 'b', 'c d'), tie('value')),
  }));
  const style = fc.record({
    indent: fc.constantFrom(2, 4),
    indentSeq: fc.boolean(),
    collectionStyle: fc.constantFrom('any', 'any', 'flow'),
  });
  fc.assert(
    fc.property(map, map, style, (before, after, options) => {
      const text = stringify(before, options);
      fc.pre(parseDocument(text).errors.length === 0);
      expect(readValue(setValue(text, [], after))).toEqual(toYamlValue(after));
    }),
    { seed: 1, numRuns: 200 },
  );
});
