import { expect, it } from 'vitest';
import { loadPack } from '../../src/content/load-pack.ts';
import { createUnderstand } from '../../src/engine/understand/create-understand.ts';
import { questionsAtRisk } from '../../src/evaluate/questions/questions-at-risk.ts';
import { quickCheck } from '../../src/evaluate/quick-check.ts';
import { PACKAGE_DIR, readContentFiles } from '../../src/models/content-folder.ts';
import { scriptRehearsal } from '../rehearse.ts';

const FILE = 'personas/hyegyong/evaluation.yaml';
const published = await scriptRehearsal();
const shipped = await readContentFiles(PACKAGE_DIR);
const texts = new Map([[FILE, '- { ask: When did you enter the palace?, says: ten }']]);

function draftWith(facts) {
  const pack = { ...published.pack, facts };
  return { pack, understand: createUnderstand(pack) };
}

it('finds nothing worse in unchanged content, which answers all her own questions', async () => {
  const check = await quickCheck(published, published, shipped);
  expect(check).toMatchObject({ worse: [], better: [], passedAfter: check.asked });
  expect(check.asked).toBeGreaterThan(20);
});

it('shows a changed answer, a removed fact and a card drawn off by a new one, with the lines', async () => {
  const { facts } = published.pack;
  const pets = facts.find(({ id }) => id === 'pets');
  const draft = draftWith([
    {
      ...pets,
      id: 'cats',
      asks: { ...pets.asks, en: [...pets.asks.en, 'Does your cat catch mice?'] },
      answer: { adult: { ko: '고양이를 기르네.', en: 'I keep a cat.' } },
    },
    { ...pets, asks: { ko: ['새를 좋아하세요?'], en: ['Are you fond of birds?'] } },
    ...facts
      .filter(({ id }) => id !== 'ondol' && id !== 'pets')
      .map((fact) =>
        fact.id === 'entering-palace'
          ? { ...fact, answer: { adult: { ko: '열두 살일세.', en: 'I was twelve.' } } }
          : fact,
      ),
  ]);
  const { worse, better } = await quickCheck(published, draft, texts);
  expect(worse[0]).toMatchObject({
    origin: 'curator',
    before: { text: expect.stringContaining('at ten'), misses: [] },
    after: { text: 'I was twelve.', misses: [{ kind: 'says', wanted: 'ten' }] },
  });
  expect(worse).toContainEqual(
    expect.objectContaining({ origin: 'removed-fact', question: 'Why is the floor warm?' }),
  );
  expect(worse.find(({ question }) => question === pets.asks.en[0])?.after.facts).toEqual(['cats']);
  expect(better.map(({ after }) => after.facts)).toContainEqual(['cats']);
});

it('asks the card of an untouched fact that a new example resembles', () => {
  const [intent, ...others] = published.pack.intents;
  const greedy = {
    ...intent,
    examples: { ...intent.examples, en: [...intent.examples.en, 'Why is the floor warm?'] },
  };
  const asked = questionsAtRisk(published.pack, { ...published.pack, intents: [greedy, ...others] });
  expect(asked.map(({ question }) => question.fact[0])).toContain('ondol');
  expect(questionsAtRisk(published.pack, published.pack)).toEqual([]);
});

it('her evaluation file is no part of her version', () => {
  expect(loadPack(new Map([...shipped].filter(([path]) => path !== FILE))).version).toBe(
    published.pack.version,
  );
});
