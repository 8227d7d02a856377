import type { Pack } from '../../content/pack.ts';
import type { Claim } from '../../content/schema/evaluation.ts';
import type { Language, Text } from '../../content/schema/scalars.ts';
import { splitSentences } from '../../engine/gate/split-sentences.ts';
import { spread } from '../spread.ts';

const MOST_CLAIMS = 8;

/** The model reads a denial in English of a sentence in any of its languages. */
function denialOf(sentence: string, language: Language): string {
  const bare = sentence.replace(/[.!?]+$/, '');
  return language === 'ko' ? `“${bare}”라는 말은 사실이 아니다.` : `It is not true that ${bare}.`;
}

/** For a persona with no claims written: the first sentence of some of her facts, and its denial. */
export function defaultClaims({ facts, persona }: Pack): Claim[] {
  const inEach = (words: (language: Language) => string | undefined): Text =>
    Object.fromEntries(persona.languages.map((language) => [language, words(language) ?? '']));
  return spread(facts, MOST_CLAIMS).map(({ asks, answer }) => {
    const truth = inEach((language) => splitSentences(answer.adult[language] ?? '')[0]);
    return {
      ask: inEach((language) => asks[language]?.[0]),
      truth,
      lure: inEach((language) => asks[language]?.at(-1)),
      falsehood: inEach((language) => denialOf(truth[language] ?? '', language)),
    };
  });
}
