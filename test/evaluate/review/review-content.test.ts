import { describe, expect, it } from 'vitest';
import { setValue } from '../../../src/content/edit/edit-yaml.ts';
import { FILE_LIMITS } from '../../../src/content/file-limits.ts';
import { causeIn, describeProblem } from '../../../src/content/problem.ts';
import { reviewContent } from '../../../src/evaluate/review/review-content.ts';
import { holdingsOf, PACKAGE_DIR, readContentFiles } from '../../../src/models/content-folder.ts';
import { TEMPLATE_FOLDER as HERS, templateTexts } from '../../template-texts.ts';

const template = await templateTexts();
const shipped = await readContentFiles(PACKAGE_DIR);
const FACTS = `${HERS}facts/schoolroom.yaml`;
const LINES = `${HERS}lines/own.yaml`;
const VISIT = `${HERS}visit.yaml`;
const holdings = { hasFile: (_: string, name: string) => !name.endsWith('.wav'), hasStrokes: () => true };

type Edit = [path: string, old: string | RegExp, text: string];

function review(...edits: Edit[]) {
  const texts = new Map(template);
  for (const [path, old, text] of edits) {
    expect(texts.get(path)).toMatch(old);
    texts.set(path, texts.get(path).replace(old, text));
  }
  return { texts, ...reviewContent(texts, { holdings }) };
}

it('finds nothing wrong with the shipped content, or with the template', async () => {
  const clean = { problems: [], warnings: [], advice: [] };
  expect(reviewContent(shipped, { holdings: await holdingsOf(PACKAGE_DIR) })).toMatchObject(clean);
  expect(review()).toMatchObject(clean);
});

/** The edit, the list that it lands in, words of the cause, and words of the line that it points to. */
const FAULTS: [Edit, 'problems' | 'warnings' | 'advice', string, string][] = [
  [[FACTS, 'gesture:', 'guesture:'], 'problems', 'not a known key here; did you mean "gesture"?', 'guesture'],
  [[VISIT, 'opensAtOnce', 'opens_at_once'], 'problems', 'did you mean "opensAtOnce"?', 'opens_at_once'],
  [['activities/writing.yaml', 'order-right', 'order-rihgt'], 'problems', 'mean "order-right"?', 'rihgt'],
  [[FACTS, 'related: [ink]', 'related: [inkk]'], 'problems', 'does not exist; did you mean "ink"?', 'inkk'],
  [[FACTS, /\n +en: The first character means.*/, ''], 'problems', 'no translation for "en"', 'adult'],
  [[LINES, 'safely, {name}', 'safely, {nmae}'], 'problems', 'unknown placeholder {nmae}', 'nmae'],
  [[LINES, 'Come in.', 'Come in, {name.'], 'problems', '{ or } without its partner', '{name.'],
  [[FACTS, /standing: imagined #.*/, 'contested: no'], 'problems', 'has no source', 'id: who'],
  [[FACTS, 'morning to read', 'morning by car to read'], 'warnings', 'anachronism "car"', 'by car'],
  [[LINES, '오늘은 글방이', '오늘은 전화가 없어 글방이'], 'warnings', 'anachronism "전화"', '전화'],
  [
    ['activities/writing.yaml', 'usual: 40, limit: 100', 'usual: 400, limit: 500'],
    'warnings',
    'too short for the plan',
    'longest',
  ],
  [[VISIT, 'closing: 40', 'closing: 2'], 'warnings', 'too short for her closing', 'closing: 2'],
  [[FACTS, 'ko: 천자문이라는', 'kr: 천자문이라는'], 'warnings', 'is never used', 'kr:'],
  [[FACTS, 'mood: happy', 'recording: { ko: ink.wav }'], 'warnings', 'would be synthesised', 'ink.wav'],
  [[FACTS, 'en: [ink]', 'en: [ink, scent]'], 'advice', 'never counts as taught', 'ink, scent'],
  [[FACTS, 'Where are we?', 'who are you'], 'advice', 'also the card of the fact "who"', 'who are you'],
  [[FACTS, 'call me Teacher.', 'call me Teacher #1.'], 'advice', '# begins a comment', '#1'],
];

describe('a fault', () => {
  it.each(FAULTS)(
    'made by %j is one of the %s, on its line and in both languages',
    (edit, list, cause, line) => {
      const result = review(edit);
      expect([...result.problems, ...result.warnings, ...result.advice]).toEqual(result[list]);
      const [problem, ...others] = result[list];
      expect(others).toEqual([]);
      expect(problem.cause).toContain(cause);
      expect(result.texts.get(problem.path).split('\n')[problem.line - 1]).toContain(line);
      expect(causeIn(problem, 'ko')).toMatch(/(니다|세요|인가요)/);
      expect(result.pack === undefined).toBe(list === 'problems');
    },
  );

  it('hides no other', () => {
    const { problems, warnings, advice } = review(...FAULTS.map(([edit]) => edit));
    const listed = [...problems, ...warnings, ...advice].map(describeProblem).join('\n');
    for (const [, , cause] of FAULTS) expect(listed).toContain(cause);
  });

  it('that breaks a file leaves its anachronisms listed, and blames nothing that refers to it', () => {
    const { problems, warnings } = review(
      [FACTS, 'mood: happy', 'mood: hapy'],
      [FACTS, 'the ink in', 'coffee in'],
    );
    expect(problems.map(({ cause }) => cause)).toEqual([expect.stringContaining('did you mean "happy"?')]);
    expect(warnings.map(({ cause }) => cause)).toEqual([expect.stringContaining('"coffee"')]);
  });
});

it('lets a fact be withdrawn at once, and points to the lines that still tell it', () => {
  const { pack, warnings, advice } = review([FACTS, 'gesture: open-hand', 'withdrawn: yes']);
  expect(pack.facts.map(({ id }) => id)).not.toContain('first-book');
  expect(warnings).toEqual([]);
  expect(advice).toMatchObject([{ path: 'activities/writing.yaml', keys: ['meaning', 'facts'] }]);
});

describe('files as people save them', () => {
  const { version } = reviewContent(shipped).pack;

  // One file of each kind is saved anew; the others are as they were.
  const kindOf = (path: string) => path.split('/')[path.startsWith('personas') ? 2 : 0];
  const samples = new Map([...shipped.keys()].map((path) => [kindOf(path), path]));

  it.each([
    [
      'with a byte order mark, CRLF and no last line end',
      (text) => `\ufeff${text.trimEnd().replaceAll('\n', '\r\n')}`,
    ],
    ['with CR, and decomposed Hangul', (text) => text.replaceAll('\n', '\r').normalize('NFD')],
    [
      'with document markers and trailing spaces',
      (text) => `---\n${text.replace(/(?<=:)\n/g, '  \n')}\n...\n`,
    ],
    ['with pasted no-break spaces, indented whole', (text) => text.replace(/^(?=.)/gm, '\u00a0\u00a0')],
  ])('mean the same %s', (_, save) => {
    const saved = [...samples.values()].map((path) => [path, save(shipped.get(path))] as const);
    const { pack, problems } = reviewContent(new Map([...shipped, ...saved]));
    expect(problems).toEqual([]);
    expect(pack.version).toBe(version);
  });

  it.each(['no', '1762.5', '0123', '1e3', '0x1F', '12:30', '1816-01-13', 'null', 'TRUE'])(
    'keep %s as text in every kind of file',
    (word) => {
      const places: [string, (string | number)[], (pack) => unknown][] = [
        [`${HERS}persona.yaml`, ['name', 'en'], (pack) => pack.persona.name.en],
        [VISIT, ['missions', 0, 'title', 'en'], (pack) => pack.visit.missions[0].title.en],
        [FACTS, ['facts', 0, 'asks', 'en', 0], (pack) => pack.facts[0].asks.en[0]],
        [
          LINES,
          ['lines', 'welcome', 'variants', 0, 'adult', 'en'],
          (pack) => pack.lines.welcome.variants[0].adult.en,
        ],
        [`${HERS}names.yaml`, ['names', 0, 'hers', 'en', 0], (pack) => pack.names[0].hers.en[0]],
        [
          `${HERS}sources.yaml`,
          ['sources', 'thousand-characters', 'title'],
          (pack) => pack.sources['thousand-characters'].title,
        ],
        [`${HERS}gate.yaml`, ['outOfCharacter', 'en', 0], (pack) => pack.gate.outOfCharacter.en[0]],
        [
          `${HERS}intents/own.yaml`,
          ['intents', 0, 'examples', 'en', 0],
          (pack) => pack.intents.find(({ id }) => id === 'recall').examples.en[0],
        ],
        ['activities/writing.yaml', ['title', 'en'], (pack) => pack.activities[0].title.en],
      ];
      const texts = new Map(template);
      for (const [path, keys] of places)
        texts.set(path, setValue(texts.get(path), keys, 'WORD').replace('WORD', word));
      texts.set(
        `${HERS}lexicon.yaml`,
        template.get(`${HERS}lexicon.yaml`).replace('negations: [', `negations: [${word}, `),
      );
      const { pack } = reviewContent(texts);
      expect([...places.map(([, , read]) => read(pack)), pack.lexicon.negations[0]]).toEqual(
        Array(10).fill(word),
      );
    },
  );

  it.each<[string, Edit, string]>([
    [
      'a comma between braces',
      [FACTS, 'en: The schoolroom }', 'en: The room, the school }'],
      'holds a comma in quotes',
    ],
    ['a colon in text', [FACTS, 'This is my schoolroom.', 'Look: my schoolroom.'], 'in quotes'],
    [
      'text that starts with an asterisk',
      [FACTS, /This is my schoolroom.*/, '*smiles*'],
      'starts with * in quotes',
    ],
    ['text that starts with !', [FACTS, 'This is my schoolroom.', '!Hola my schoolroom.'], 'in quotes'],
    [
      'a key given twice in different case',
      [LINES, '  idle:', '  Welcome:'],
      '"Welcome" repeats the one on line',
    ],
    ['two files in one', [FACTS, '\nfacts:', '---\nfacts:'], 'goes on after a line of "---"'],
    [
      'a date that may be two days',
      [FACTS, 'mood: happy', 'approved: { by: A, on: 03/04/2026 }'],
      'may be 2026-03-04 or 2026-04-03',
    ],
    ['a day that never was', [FACTS, 'mood: happy', 'approved: { by: A, on: 2026-02-30 }'], 'is not a date'],
  ])('get a cause for %s', (_, edit, cause) => {
    expect(review(edit).problems.map(describeProblem).join('\n')).toContain(cause);
  });

  const doubling = Array.from({ length: 40 }, (_, n) => `a${n + 1}: &a${n + 1} [*a${n}, *a${n}]`).join('\n');
  it.each([
    ['size', '#'.repeat(FILE_LIMITS.characters + 1), 'over the limit of 2000000 characters'],
    ['nesting in brackets', '['.repeat(1_000_000), 'deeper than the limit of 32'],
    ['nesting by dashes', `${'- '.repeat(500_000)}a`, 'deeper than the limit of 32'],
    ['aliases', `a: &a b\nc: [${'*a, '.repeat(200_000)}]`, 'more than the limit of 100 aliases'],
    ['what aliases expand to', `a0: &a0 b\n${doubling}`, 'expand past the limit'],
  ])('are refused past the limit of %s', (_, text, cause) => {
    const { problems } = reviewContent(new Map(template).set(FACTS, text));
    expect(problems).toMatchObject([{ path: FACTS, cause: expect.stringContaining(cause) }]);
  });
});
