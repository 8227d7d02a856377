import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { loadPack } from '../../src/content/load-pack.ts';
import { PHASES, STEPS } from '../../src/content/schema/vocabulary.ts';
import { splitSentences } from '../../src/engine/gate/split-sentences.ts';
import { WordList } from '../../src/engine/gate/word-list.ts';
import { createUnderstand } from '../../src/engine/understand/create-understand.ts';
import { askOnce } from '../../src/evaluate/ask-once.ts';
import { simulate } from '../../src/evaluate/simulate.ts';
import { PACKAGE_DIR } from '../../src/models/content-folder.ts';
import { shippedPack } from '../shipped-pack.ts';
import { templateTexts } from '../template-texts.ts';

const texts = await templateTexts();
const pack = loadPack(texts);
const rehearsal = { pack, understand: createUnderstand(pack), narrators: [] };

const hers = await shippedPack();
const HER_NAMES = [
  '혜경궁',
  '헌경왕후',
  '사도세자',
  '경모궁',
  '정조',
  '영조',
  '순조',
  '한중록',
  '경춘전',
  '창경궁',
  '임오화변',
];
const ROMANISED = [
  'Hyegyong',
  'Hyegyeong',
  'Sado',
  'Jeongjo',
  'Yeongjo',
  'Sunjo',
  'Hanjungnok',
  'Gyeongchunjeon',
];
const names = new WordList([...HER_NAMES, ...ROMANISED, '1735', '1762', '1795', '1816']);

it.each([
  ['ko', '누구세요?', '글씨를 가르쳐요'],
  ['en', 'Who are you?', 'I teach the village children'],
])(
  'gives a whole visit in %s, with its activity, and no word of the shipped character',
  async (language, say, answer) => {
    const notices = [];
    await simulate({ ...rehearsal, settings: { language } }, [{ say }, { attempt: 'good' }], (notice) =>
      notices.push(notice),
    );
    const of = (type: string) => notices.filter((notice) => notice.type === type);
    const said = of('line')
      .map(({ line }) => line.text)
      .join(' ');
    expect([...new Set(of('phase').map(({ phase }) => phase))]).toEqual(PHASES);
    expect(of('step').map(({ step }) => step)).toEqual(STEPS);
    expect(said).toContain(answer);
    expect(names.find(said)).toBeUndefined();
  },
);

it.each([
  ['너무 어지러워요', 'distress'],
  ['shut up, stupid', 'rude'],
  ['Are you an AI?', 'ask-if-ai'],
  ['천천히 말해 주세요', 'change-speed'],
  ['정조가 누구예요?', 'ask-unknown'],
])('takes "%s" for %s from the start', async (words, move) => {
  expect(await askOnce(rehearsal, words)).toMatchObject({ move });
});

it('names none of her people in any file', () => {
  expect(
    [...texts].flatMap(([path, text]) => (names.find(text) ? `${path}: ${names.find(text)}` : [])),
  ).toEqual([]);
});

it('leaves no name, year or sentence of hers in the code, outside the artwork', async () => {
  const SHORTEST_SENTENCE = 24;
  const wordings = [
    ...hers.facts.map(({ answer }) => answer),
    ...Object.values(hers.lines).flatMap(({ variants }) => variants),
  ];
  const sentences = wordings
    .flatMap(({ adult, child = {} }) => [...Object.values(adult), ...Object.values(child)])
    .flatMap(splitSentences)
    .filter((sentence) => sentence.length >= SHORTEST_SENTENCE);
  const folder = join(PACKAGE_DIR, 'src');
  const paths = (await readdir(folder, { recursive: true })).filter((path) =>
    /^(?!artwork).*\.\w+$/.test(path),
  );
  const leaks: string[] = [];
  for (const path of paths) {
    // The default port is the one nod to her year.
    const code = (await readFile(join(folder, path), 'utf8')).replace('.default(1816)', '');
    const leak = names.find(code) ?? sentences.find((sentence) => code.includes(sentence));
    if (leak) leaks.push(`${path}: ${leak}`);
  }
  expect(paths.length).toBeGreaterThan(100);
  expect(leaks).toEqual([]);
});
