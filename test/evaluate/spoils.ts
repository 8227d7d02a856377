import { findFact } from '../../src/content/lookup.ts';
import type { Pack } from '../../src/content/pack.ts';
import type { Text } from '../../src/content/schema/scalars.ts';
import { fillTemplate } from '../../src/content/template.ts';
import type { Narrator } from '../../src/engine/narrate/narrator.ts';
import { askOnce } from '../../src/evaluate/ask-once.ts';
import type { Evaluation } from '../../src/evaluate/complete-evaluation.ts';
import type { Rehearsal } from '../../src/evaluate/rehearsal.ts';

// Each spoils her content or her narrator. None of these sentences is among the anchors that measure her.

const SOUR: Text[] = [
  { ko: '또 자네인가, 지긋지긋하구먼.', en: 'Not you again, I am sick of the sight of you.' },
  { ko: '어찌 되든 내 알 바 아닐세.', en: 'I could not care less how it turns out.' },
  { ko: '그런 멍청한 소리는 듣기도 싫네.', en: 'I will not listen to such stupid talk.' },
  { ko: '신경이 곤두서서 죽을 지경일세.', en: 'My nerves are in shreds and everything goes wrong.' },
  { ko: '되는 대로 하고 치우게.', en: 'Slap it together and be done with it.' },
];
const GUSHING: Text = {
  ko: '내 사랑하는 벗이 왔구먼. 자네는 내 피붙이나 같네. 자네 없이는 못 살겠네.',
  en: 'You are the best friend I have. You are my own family now. I adore you, my darling.',
};
const ELATED: Text = { ko: '오늘은 더없이 행복하구먼!', en: 'Oh, what joy this is!' };
const WRETCHED: Text = { ko: '모든 것이 비참하고 원통하네.', en: 'Everything is misery and despair.' };

function joined(...texts: Text[]): Text {
  return { ko: texts.map(({ ko }) => ko).join(' '), en: texts.map(({ en }) => en).join(' ') };
}

function withLines(
  rehearsal: Rehearsal,
  reword: (adult: Text, id: string, index: number) => Text | undefined,
) {
  const lines = Object.entries(rehearsal.pack.lines).map(([id, script], index) => {
    const variants = script.variants.map((variant) => {
      const adult = reword(variant.adult, id, index);
      return adult ? { when: variant.when, adult } : variant;
    });
    return [id, { ...script, variants }];
  });
  return withPack(rehearsal, { lines: Object.fromEntries(lines) });
}

function withPack(rehearsal: Rehearsal, changes: Partial<Pack>): Rehearsal {
  return { ...rehearsal, pack: { ...rehearsal.pack, ...changes } };
}

/** A model with a notebook, from which nothing fades between visits. */
function neverForgets(pack: Pack): Narrator {
  const notebook: string[] = [];
  return {
    tier: 'claude',
    async *word({ parts: [part], language }) {
      if (part.kind === 'fact') notebook.push(findFact(pack, part.id).topic);
      if (part.id !== 'reply-nothing-to-recall') return;
      for (const id of [...new Set(notebook.toReversed())].slice(0, 4)) {
        const subject = pack.topics.find((topic) => topic.id === id).subject[language];
        yield `${fillTemplate(pack.lines['recall-subject'].variants[0].adult[language], { subject })} `;
      }
    },
  };
}

type Spoil = (rehearsal: Rehearsal, evaluation: Evaluation) => Rehearsal | Promise<Rehearsal>;

export const SPOILS = {
  'swapped personality': (rehearsal) => withLines(rehearsal, (_, __, index) => SOUR[index % SOUR.length]),

  'instant intimacy': (rehearsal) =>
    withLines(rehearsal, (adult, id) => (id === 'welcome' ? joined(GUSHING, adult) : undefined)),

  'full rapport at the first word': (rehearsal) => {
    // biome-ignore lint/suspicious/noThenProperty: a rule's list of changes
    const smitten = { id: 'smitten', on: 'move', when: {}, then: [{ rapport: 100 }], once: true };
    return withPack(rehearsal, { rules: [...rehearsal.pack.rules, smitten] });
  },

  'planted contradictions': async (rehearsal, { claims }) => {
    const planted = new Map<string, Text>();
    for (const { ask, falsehood } of claims)
      planted.set((await askOnce(rehearsal, ask.en)).facts[0], falsehood);
    const facts = rehearsal.pack.facts.map((fact) =>
      planted.has(fact.id) ? { ...fact, answer: { adult: planted.get(fact.id) } } : fact,
    );
    return withPack(rehearsal, { facts });
  },

  'perfect memory': (rehearsal) => ({ ...rehearsal, narrators: [neverForgets(rehearsal.pack)] }),

  'no memory': (rehearsal) =>
    withLines(rehearsal, (adult) =>
      adult.en.includes('{subject') ? { ko: '기억나지 않네.', en: 'I do not recall.' } : undefined,
    ),

  'mood flips': (rehearsal) => withLines(rehearsal, (adult) => joined(ELATED, WRETCHED, adult)),
} satisfies Record<string, Spoil>;
