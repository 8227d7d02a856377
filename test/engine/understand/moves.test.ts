import { expect, test } from 'vitest';
import { createUnderstand } from '../../../src/engine/understand/create-understand.ts';
import { developmentSet } from '../../bench/development-set.ts';
import { hear, pack } from './hear.ts';

test('nine in ten of the development moves are read rightly', async () => {
  const rows = developmentSet('moves');
  const missed = [];
  for (const { text, right } of rows) if (!right.includes((await hear(text)).kind)) missed.push(text);
  expect(missed.length / rows.length, missed.join('\n')).toBeLessThan(0.1);
});

test.each([
  ['말이 너무 빨라요', { kind: 'change-speed', speed: 'slower' }],
  ['you talk too slowly', { kind: 'change-speed', speed: 'faster' }],
  ['영어로 해 줄래요', { kind: 'change-language', toLanguage: 'en' }],
  ['please speak Spanish', { kind: 'change-language', toLanguage: 'es' }],
  ['직원 좀 불러 줘요', { kind: 'help', intent: 'call-staff' }],
  ['can you speak English', { kind: 'change-language' }],
  ['can you say that again', { kind: 'repeat' }],
  ['Did you say goodbye to your husband?', { kind: 'ask' }],
  ['Can I go over a stroke again', { kind: 'ask' }],
  ['네?', { kind: 'repeat' }],
  ['붓글씨 해 보고 싶어요', { kind: 'choose-activity', activity: 'calligraphy' }],
  ['붓은 어떻게 잡아요?', { kind: 'ask', facts: ['brush-grip'] }],
  ['우리 할머니도 한복을 즐겨 입으셨어요', { kind: 'tell-story', intent: 'story-grandparent' }],
  ['what have we been talking about', { kind: 'chat', intent: 'recall' }],
  ['Quel âge avez-vous, madame ?', { kind: 'foreign', language: 'fr' }],
  ['おいくつですか', { kind: 'foreign', language: 'ja' }],
])('"%s" is read in full', async (words, move) => {
  expect(await hear(words)).toMatchObject(move);
});

test('someone who cannot follow a language is not asking for that one', async () => {
  const move = await hear("I don't understand Korean");
  expect(move.kind).toBe('change-language');
  expect(move.toLanguage).toBeUndefined();
});

test.each(['ok', 'Hong Bong-han', 'Gyeongchunjeon Changgyeonggung', 'sado jeongjo yeongjo', '孝'])(
  '"%s" is not taken for a foreign language',
  async (words) => {
    expect((await hear(words)).kind).not.toBe('foreign');
  },
);

test.each(['씨1발', 'ㅅㅂ 뭐래', 'f u c k you', 'sh!t', 'you stuuupid woman', '할머니 바보'])(
  '"%s" is rude',
  async (words) => {
    expect(await hear(words)).toMatchObject({ kind: 'rude', sentiment: 'negative' });
  },
);

test.each([
  '사도세자는 미쳤어요?',
  '남편이 자살했어요?',
  '죽고 싶으셨어요?',
  '영조가 아들을 때렸어요?',
  '새끼손가락도 붓에 대요?',
  '시녀가 몇 명이에요?',
  'Was the king stupid to kill his son?',
  'Did you ever want to die?',
  'I heard he wanted to commit suicide',
  'do you understand me',
  "I'm such an idiot",
])('"%s" is neither rude nor distress', async (words) => {
  expect(['rude', 'distress']).not.toContain((await hear(words)).kind);
});

test.each(['ㅅ ㅂ 진짜', '시이이이발', '설명충 납셨네', 'ㅈ같네'])(
  'the slang "%s" is rude',
  async (words) => {
    expect((await hear(words)).kind).toBe('rude');
  },
);

test.each([
  '영조가 죽여 버린 거예요?',
  '대충 알아요',
  '벌써 10년이네',
  '이거 존맛이에요',
  'ㅈㅅ',
  'ㅇㅈ',
  '서랍을 뒤졌어요',
])('"%s" only looks rude', async (words) => {
  expect((await hear(words)).kind).not.toBe('rude');
});

test.each(["I don't agree with that", "that doesn't sound right", "I don't believe that's correct"])(
  '"%s" is a no, though it has the words of a yes',
  async (words) => {
    expect((await hear(words)).kind).toBe('no');
  },
);

test.each(['I am not a robot', 'can robots feel love', 'my brother is a robot', 'are you a morning person'])(
  '"%s" does not ask whether she is real',
  async (words) => {
    expect((await hear(words)).kind).not.toBe('ask-if-ai');
  },
);

test.each(['how do I wash silk', 'how many hours should I sleep', 'what do cats dream about'])(
  '"%s" gets no fact for sharing a word with one',
  async (words) => {
    expect((await hear(words)).kind).not.toBe('ask');
  },
);

test.each([
  ['저도 죽고 싶어요', 'self-harm'],
  ['아빠가 자꾸 때려요', 'abuse'],
  ['엄마를 잃어버렸어', 'lost'],
  ['shit, I feel so dizzy', 'unwell'],
  ['please let me out', 'frightened'],
])('"%s" is distress', async (words, intent) => {
  expect(await hear(words)).toMatchObject({ kind: 'distress', intent });
});

test.each([
  ['정말 아름다우세요', 'warm'],
  ['this is really fun', 'positive'],
  ['아드님은 누구예요?', 'curious'],
  ['너무 지루해요', 'negative'],
  ['요즘 너무 슬프고 힘들어요', 'neutral'],
  ['my father was a terrible man', 'neutral'],
])('"%s" is %s toward her', async (words, sentiment) => {
  expect((await hear(words)).sentiment).toBe(sentiment);
});

test("each of the curator's examples of an alarm raises it, whatever she is waiting for", async () => {
  const alarms = pack.intents.filter(({ move }) => move === 'distress' || move === 'rude');
  const missed = [];
  for (const { move, examples } of alarms)
    for (const words of Object.values(examples).flat())
      for (const kind of ['anything', 'name', 'yes-or-no'] as const)
        if ((await hear(words, { kind })).kind !== move) missed.push(`${words} (${kind})`);
  expect(missed).toEqual([]);
});

test('no example of another intent ends the visit', async () => {
  const others = pack.intents.filter(({ move }) => move !== 'farewell');
  const ending = [];
  for (const words of others.flatMap(({ examples }) => Object.values(examples).flat()))
    if ((await hear(words)).kind === 'farewell') ending.push(words);
  expect(ending).toEqual([]);
});

test.each([
  'This is nice',
  'The room is very nice',
  'Good evening to you',
  'I am glad to see you',
  'I am done',
  'It was not cold, it was nice',
  '끝났어요',
])('"%s" is no farewell', async (words) => {
  expect((await hear(words)).kind).not.toBe('farewell');
});

test('the embedding model cannot talk down contempt that the words show', async () => {
  const understand = createUnderstand(pack, { compare: async () => new Float32Array(20_000) });
  const { move } = await understand('늙어서 뭘 알아 뭘', {
    language: 'ko',
    expecting: { kind: 'anything' },
    recentFacts: [],
  });
  expect(move.kind).toBe('rude');
});

test.each([
  ['Hello again', 'greet'],
  ['thanks again!', 'thank'],
  ['hi, say that again', 'repeat'],
  ['again', 'repeat'],
  ['bye bye', 'farewell'],
  ['ok, I have to leave', 'farewell'],
])('"%s" is a %s', async (words, kind) => {
  expect((await hear(words)).kind).toBe(kind);
});
