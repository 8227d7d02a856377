import { capitalised } from '../../content/capitalised.ts';
import type { Lexicon } from '../../content/schema/lexicon.ts';
import { escapePattern } from '../escape-pattern.ts';
import { everyPhrase, isListed } from './text/reader.ts';
import { readUtterance } from './text/utterance.ts';
import type { Vocabulary } from './text/vocabulary.ts';

export interface GivenName {
  name: string;
  /** What else was said. */
  rest: string;
}

const LATIN_WORD = "[a-zà-ž][a-zà-ž'-]{1,15}";
const NAME = `([가-힣]{2,5}?|[가-힣] [가-힣]{2}|${LATIN_WORD}(?: ${LATIN_WORD})?)`;
const WORD_START = '(?<![a-z가-힣])';
const CLAUSE_START = '(?<=^|[,.!~요네] )';
const BARE_NAME = new RegExp(`${CLAUSE_START}${NAME}[.!~ ]*$`, 'iu');
const FULL_KOREAN_NAME = 3;

/** Finds a visitor's name in their words. `isCommon` tells a term that the content uses. */
export function createNameFinder(
  lexicon: Lexicon,
  vocabulary: Vocabulary,
  isCommon: (term: string) => boolean,
): (text: string, expected: boolean) => GivenName | undefined {
  const plain = everyPhrase(lexicon.introductions).map((template) => patternOf(template, WORD_START));
  const loose = everyPhrase(lexicon.looseIntroductions).map((template) =>
    patternOf(template, template.startsWith('{name}') ? CLAUSE_START : WORD_START),
  );

  const isWord = (candidate: string, expected: boolean): boolean => {
    const { tokens, terms, subjects, modern } = readUtterance(candidate, vocabulary);
    // A Korean name often falls apart into words of one syllable by chance.
    const isChance = /^[가-힣]{2,3}$/.test(candidate) && tokens.every(({ word }) => word.length === 1);
    if (isChance && tokens.length > 0) return false;
    const isPlausible = expected && !/^[a-z]/.test(candidate);
    const isKnown = (term: string): boolean => isListed(term) || (!isPlausible && isCommon(term));
    return subjects.length === 0 || modern.length > 0 || terms.every(isKnown);
  };
  const looksLikeName = (candidate: string): boolean =>
    /^\p{Lu}/u.test(candidate) ||
    (candidate.length === FULL_KOREAN_NAME && lexicon.familyNames.includes(candidate.charAt(0)));

  const read = (pattern: RegExp, text: string, expected: boolean): GivenName | undefined => {
    const found = pattern.exec(text);
    if (!found) return undefined;
    const [first = '', second = ''] = (found[1] ?? '').replace(/^([가-힣]) /, '$1').split(' ');
    const keepsSecond = second !== '' && !isWord(second, false);
    const after = `${keepsSecond ? '' : second} ${text.slice(found.index + found[0].length)}`;
    const isPlain = plain.includes(pattern);
    const { hasQuestionWord, subjects } = readUtterance(first, vocabulary);
    if (hasQuestionWord || (pattern === BARE_NAME && second !== '' && !keepsSecond)) return undefined;

    // With its ending, what looked like a name may be a verb.
    const inflected = text.slice(text.indexOf(first, found.index)).match(/^[가-힣]+/)?.[0];
    const { tokens, marks } = vocabulary.reader.read(inflected ?? '');
    const stems = tokens.map((token) => token.word);
    const isVerb =
      marks.includes('past') || stems.some((stem) => (stems.length === 1 ? /-$/ : /..-$/).test(stem));
    const isName = isPlain
      ? looksLikeName(first) || inflected !== undefined || subjects.length > 0
      : (expected || looksLikeName(first)) && !isWord(first, expected) && !isVerb;
    const name = (keepsSecond ? [first, second] : [first]).map(capitalised).join(' ');
    return isName ? { name, rest: `${text.slice(0, found.index)}, ${after}` } : undefined;
  };

  return (text, expected) => {
    for (const pattern of [...plain, ...loose, ...(expected ? [BARE_NAME] : [])]) {
      const given = read(pattern, text, expected);
      if (given) return given;
    }
    return undefined;
  };
}

function patternOf(template: string, start: string): RegExp {
  const gap = /[가-힣]/.test(template) ? ' ?' : ' ';
  const parts = template.split('{name}').map((part) => escapePattern(part).replaceAll(' ', gap));
  return new RegExp(`${start}${parts.join(NAME)}(?![a-zà-ž가-힣])`, 'iu');
}
