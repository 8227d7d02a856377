import { describe, expect, it } from 'vitest';
import { fingerprint } from '../../../src/content/fingerprint.ts';
import { COURT_PRESETS } from '../../../src/content/schema/vocabulary.ts';
import { mementoOf } from '../../../src/engine/court/memento.ts';
import { replay } from '../../../src/engine/replay.ts';
import { step } from '../../../src/engine/step.ts';
import { ofType, rehearse, saidIn, startVisit } from '../../rehearse.ts';
import { shippedPack } from '../../shipped-pack.ts';
import { type Manner, type Played, playCourt } from './play-court.ts';

const pack = await shippedPack();
const STORIES = ['quarrel', 'private-letter', 'thimble', 'feast'];
const GIFTS = ['The sweets', 'The sweets', 'A brush, please', 'Give her the brush', 'Wristlets', 'Wristlets'];
const QUESTIONS = [
  'How old are you?',
  'Who is your son?',
  'What is dasik?',
  'Who are your daughters?',
  'Who is your grandson?',
];
const TALKS = { 0: ['Hello', 'My name is Ada'] };
const family = { court: 'family-day' } as const;

/** Each way that a side story or a mediation can end, by the line that ends it. */
const ENDINGS: Record<string, Manner> = {
  'quarrel-for-sundeok': { ...family, answers: { quarrel: ['I think Sundeok is right'] } },
  'quarrel-for-okbun': { ...family, language: 'ko', answers: { quarrel: ['옥분이 말이 맞아요'] } },
  'quarrel-mended': { ...family, language: 'ko', answers: { quarrel: ['둘이 화해하면 좋겠어요'] } },
  'left-to-them': family,
  'letter-frank': {
    says: { 0: [...TALKS[0], ...QUESTIONS] },
    answers: { 'private-letter': ['Tell her you miss her'] },
  },
  'letter-gentle': {
    language: 'ko',
    says: { 0: ['안녕하세요', '민수예요'] },
    answers: { 'private-letter': ['잘 있다고만 쓰세요'] },
  },
  'letter-kept': { says: TALKS },
  'thimble-found': {
    ...family,
    answers: { cabinet: GIFTS, thimble: ['Under the cushion', 'Look in the book'] },
  },
  'thimble-left': { ...family, answers: { cabinet: GIFTS, thimble: ['The mirror', 'No'] } },
  'feast-eldest': { answers: { feast: ['Noodles'], 'feast-order': ['The eldest'] } },
  'feast-cooks': { language: 'ko', answers: { feast: ['떡이요'], 'feast-order': ['음식 만든 사람부터요'] } },
  'feast-together': { answers: { feast: ['The second one'] } },
  'feast-left': {},
  'peace-made': {
    says: { 1: ['How are your attendants getting on?'] },
    answers: { mediation: ['Sundeok', 'Yes', 'Tell Okbun', 'Yes'] },
  },
};

const played = new Map<string, Promise<Played>>();
function play(ending: string): Promise<Played> {
  if (!played.has(ending)) played.set(ending, playCourt(ENDINGS[ending]));
  return played.get(ending);
}

describe('a visit played by voice', () => {
  it.each(Object.keys(ENDINGS))(
    'can end in %s, with one side story at most and all four activities in time',
    async (ending) => {
      const { state, offers } = await play(ending);
      expect(Object.keys(state.variantUses)).toContain(ending);
      expect(offers.filter((offer) => STORIES.includes(offer)).length).toBeLessThanOrEqual(1);
      expect(Object.values(state.outcomes)).toEqual(
        Array(4).fill({ status: 'done', attempted: true, accepted: true }),
      );
      expect(state.nowMs).toBeLessThanOrEqual(900_000);
    },
  );

  it('can reach each of the twelve seals, each side story, and every line of one', async () => {
    const all = await Promise.all(Object.keys(ENDINGS).map(play));
    expect(pack.court.seals).toHaveLength(12);
    expect(new Set(all.flatMap(({ seals }) => seals))).toEqual(new Set(pack.court.seals.map(({ id }) => id)));
    expect(all.flatMap(({ offers }) => offers)).toEqual(expect.arrayContaining(STORIES));
    const ofStories = pack.offers
      .filter(({ id }) => STORIES.some((story) => id.startsWith(story)))
      .flatMap(({ choices }) => choices.flatMap(({ then }) => then.flatMap(({ say }) => say ?? [])));
    expect(all.flatMap(({ state }) => Object.keys(state.variantUses))).toEqual(
      expect.arrayContaining(ofStories),
    );
  });

  it('gains 15 on the tie by mending the quarrel, and 20 by carrying word each way', async () => {
    const rises = async (ending: string) => {
      const { log } = (await play(ending)).visit;
      const at = log.events.findLastIndex(
        ({ move }) => move?.kind === (ending === 'peace-made' ? 'yes' : 'choose-option'),
      );
      const ties: number[] = [];
      let state = replay(pack, { ...log, events: [] });
      for (const event of log.events.slice(0, at + 1)) {
        state = step(pack, state, event).state;
        ties.push(state.counts['tie-sundeok-okbun']);
      }
      return ties.map((tie, index) => tie - (ties[index - 1] ?? tie)).filter((change) => change > 0);
    };
    expect(await rises('quarrel-mended')).toEqual([15]);
    expect(await rises('peace-made')).toEqual([20]);
  });

  it('announces as fiction every sentence that names an invented attendant', () => {
    const names = pack.court.circle
      .filter(({ invented }) => invented)
      .flatMap(({ name }) => Object.values(name));
    const unmarked = Object.entries(pack.lines).filter(
      ([, { fiction, variants }]) =>
        !fiction && names.some((name) => JSON.stringify(variants).includes(name)),
    );
    expect(unmarked.map(([id]) => id)).toEqual(['attendants-invented']);
  });
});

describe('one deed', () => {
  const steps = [{ attempt: 'good' }, { attempt: 'good' }, { attempt: 'good' }] as const;
  const run = (third: 'good' | 'missed') =>
    rehearse(third === 'good' ? [...steps] : steps.slice(0, 2), {
      settings: { ...family, language: 'en', seed: 5 },
    });

  it('leads through gossip to a title that changes her words, and replays the same', async () => {
    const { visit, notices } = await run('good');
    const sealedAt = notices.findIndex(({ seal }) => seal === 'good-name');
    const before = saidIn(notices.slice(0, sealedAt)).join(' ');
    const after = saidIn(notices.slice(sealedAt));
    expect(notices[sealedAt - 1]).toMatchObject({ seal: 'first-letter', atS: notices[sealedAt].atS });
    expect(visit.state.counts['regard-attendants']).toBe(65);
    expect(after.join(' ')).toContain(
      'has been telling everyone about you. My attendants call you Honoured Friend',
    );
    expect(after).toContain('Goodbye, my Honoured Friend.');
    expect(before).not.toContain('Honoured Friend');

    expect((await run('good')).notices).toEqual(notices);
    const stored = JSON.parse(JSON.stringify(visit.log));
    expect(fingerprint(replay(pack, stored))).toBe(ofType(notices, 'end')[0].state);
  });

  it('left undone leads to none of it', async () => {
    const { visit, notices } = await run('missed');
    expect(visit.state.marks).not.toContain('good-name');
    expect(saidIn(notices).join(' ')).not.toContain('Honoured Friend');
  });
});

describe.each(COURT_PRESETS)('with court life %s', (court) => {
  it.each(['ko', 'en'])(
    'a visitor who takes up all that she offers, in %s, does all four activities in 15 minutes',
    async (language) => {
      const first = language === 'ko' ? '첫 번째' : 'The first';
      const story =
        language === 'ko'
          ? '어릴 때 바닷가 마을에서 할머니와 조개를 캤어요'
          : 'We dug clams with my grandmother by the sea';
      const answers = Object.fromEntries(
        pack.offers.map(({ id, onStory }) => [id, Array(30).fill(onStory ? story : first)]),
      );
      const news = language === 'ko' ? '나인들은 잘 지내나요?' : 'How are your attendants getting on?';
      const { state } = await playCourt({ court, language, memoir: true, answers, says: { 1: [news] } });
      expect(state.stories.length).toBeGreaterThan(0);
      expect(Object.values(state.outcomes)).toEqual(
        Array(4).fill({ status: 'done', attempted: true, accepted: true }),
      );
      expect(state.lastSaid.at(-1).parts).toMatchObject([{ id: 'farewell' }]);
      expect(state.nowMs).toBeLessThanOrEqual(900_000);
    },
  );
});

it('offers and grants nothing with court life off', async () => {
  const { offers, seals, said } = await playCourt({
    court: 'off',
    says: { 1: ['What is in the cabinet?', 'Who is Sundeok?'] },
  });
  expect([offers, seals]).toEqual([[], []]);
  expect(said).toContain('The cabinet stays shut today.');
  expect(said).not.toContain('Sundeok');
});

it('offers no side story in a visit that has time for the activities alone', async () => {
  const { offers, state } = await playCourt({ says: TALKS, lengthMs: 630_000 });
  expect(state.rapport).toBeGreaterThanOrEqual(pack.visit.rapport.stages.friend);
  expect(Object.keys(state.outcomes)).toHaveLength(4);
  expect(offers).toEqual([]);
});

it.each(pack.visit.activities)(
  'fits %s into a six-minute visit, for a child who needs more time',
  async (id) => {
    const { state } = await playCourt({
      ...family,
      activities: [id],
      lengthMs: 360_000,
      audience: 'child',
      accessible: true,
      language: 'ko',
    });
    expect(state.outcomes[id]).toMatchObject({ attempted: true });
    expect(state.nowMs).toBeLessThanOrEqual(360_000);
  },
);

describe('the challenges', () => {
  it('pay 15, 20 and 25 tokens for work done in time, and slow work loses nothing else', async () => {
    const quick = await play('left-to-them');
    const slow = await playCourt({ ...family, slowness: 1.6 });
    expect(quick.seals.filter((seal) => !slow.seals.includes(seal))).toEqual(['quick-hands']);
    expect(quick.state.counts.tokens - slow.state.counts.tokens).toBe(15 + 20 + 25 + 10);
  });

  it('are taken back by a rewind, with the seal and tokens that followed', async () => {
    const { visit, reachAttempt, until } = await startVisit({ settings: family });
    await reachAttempt('tea');
    const { counts, marks } = visit.state;
    visit.do({ kind: 'finish', verdict: { accepted: true, score: 1, findings: [] } });
    await until(() => visit.state.asking);
    expect(visit.state.counts.tokens).toBe(10 + 25 + 5 + 10);
    visit.rewind();
    await visit.settled();
    expect(visit.state).toMatchObject({ counts, marks, asking: null, timer: { lengthMs: 90_000 } });
  });
});

describe('the cabinet', () => {
  it('sells what can be paid for, says why not otherwise, and takes things back at 60%', async () => {
    const { visit, exchange } = await startVisit({ settings: { ...family, language: 'en' } });
    expect(await exchange('What is in the cabinet?')).toMatch(/quilted wristlets.*You have 10 tokens/);
    expect(await exchange('The jade paper')).toContain('That cannot be had just now');
    await exchange('The brush');
    expect(await exchange('What do I have?')).toContain('Your tokens are spent, and you hold a fine brush.');
    await exchange('I want to put it back');
    await exchange('Yes');
    expect(visit.state).toMatchObject({ marks: ['cabinet-seen'], counts: { tokens: 6 } });
  });

  it('is reached by cards alone, as are the seals', async () => {
    const { visit, notices, until } = await startVisit({ settings: { ...family, language: 'ko' } });
    for (const id of [
      'intent-court-matters',
      'choice-seals',
      'intent-court-matters',
      'choice-cabinet',
      'choice-dasik',
    ]) {
      await until(() => !visit.state.speaking && visit.view.cards.some((card) => card.id === id));
      visit.choose(visit.view.cards.find((card) => card.id === id));
    }
    await visit.settled();
    expect(saidIn(notices)).toContain('낙관은 아직 없네.');
    expect(visit.state.marks).toContain('dasik');
  });

  it('gives way to a call for help, and to a question after which she asks again', async () => {
    const { visit, exchange } = await startVisit({ settings: { ...family, language: 'en' } });
    await exchange('Open the cabinet');
    expect(await exchange('How old are you?')).toMatch(/eighty-one.*What will you choose\?$/);
    await exchange('I feel dizzy');
    expect(visit.state).toMatchObject({ held: true, asking: null });
  });
});

it('follows the calendar when the curator says so, in her welcome, the stock, the sweets and the letter', async () => {
  const calendar = { ...pack, court: { ...pack.court, season: 'calendar' as const } };
  const steps = [{ say: 'What is in the cabinet?' }, ...Array(4).fill({ attempt: 'good' })];
  const { visit, notices } = await rehearse(steps, { pack: calendar, settings: { ...family, month: 7 } });
  const said = saidIn(notices).join(' ');
  expect(said).toMatch(/summer of the Eulhae year.*a round fan.*cherry jelly/);
  expect(said).not.toMatch(/winter|wristlets|the cold/);
  expect(mementoOf(calendar, visit.state, []).letterOpening.en).toBe('In the long days of summer');
});
