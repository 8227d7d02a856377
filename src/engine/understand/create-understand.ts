import type { Pack } from '../../content/pack.ts';
import { ActivityWords } from './activity-words.ts';
import { afterCourtesy, COURTESIES, type Reading } from './after-courtesy.ts';
import { afterPreamble } from './after-preamble.ts';
import { type Choice, chooseMove } from './choose-move.ts';
import { detectLanguage } from './detect-language.ts';
import { createNameFinder } from './given-name.ts';
import { Matcher } from './match/matcher.ts';
import { rank } from './match/rank.ts';
import { targetsOf } from './match/targets.ts';
import { TUNING } from './match/tuning.ts';
import { embeddedText, type Meaning } from './meaning.ts';
import { meetExpectation } from './meet-expectation.ts';
import type { Setting, Understand, Understanding } from './move.ts';
import { createRudenessCheck } from './rudeness.ts';
import { createSentimentReader } from './sentiment.ts';
import { normalise } from './text/normalise.ts';
import { isListed } from './text/reader.ts';
import { readUtterance, type Utterance } from './text/utterance.ts';
import { buildVocabulary } from './text/vocabulary.ts';
import { MAX_UTTERANCE_CHARS } from './utterance-limit.ts';

/** Decomposed Hangul takes up to three code units a syllable. */
const MOST_UNITS_A_CHAR = 3;

/** Builds the reader of a pack's visitors. It keeps nothing between calls, so visits can share it. */
export function createUnderstand(pack: Pack, meaning?: Meaning): Understand {
  const targets = targetsOf(pack);
  const vocabulary = buildVocabulary(
    pack,
    targets.flatMap((target) => target.examples),
  );
  const matcher = new Matcher(targets, vocabulary);
  const isKnown = (term: string): boolean => isListed(term) || matcher.holds(term);
  const isRude = createRudenessCheck(pack.lexicon, vocabulary);
  const findName = createNameFinder(pack.lexicon, vocabulary, isKnown);
  const sentimentOf = createSentimentReader(pack.lexicon, vocabulary);
  const activityWords = new ActivityWords(pack, vocabulary);
  const factsById = new Map(pack.facts.map((fact) => [fact.id, fact]));

  const choose = (utterance: Utterance, setting: Setting, cosines?: Float32Array): Choice => {
    const lastFact = factsById.get(setting.recentFacts[0] ?? '');
    const ranked = rank(matcher.match(utterance, cosines), utterance, setting.expecting, lastFact);
    return chooseMove(
      { utterance, ranked, strangeWords: matcher.strangeWords(utterance), setting },
      pack,
      vocabulary,
    );
  };

  /** The model is asked only where the words alone leave some doubt. */
  const reconsider = async ({ utterance, choice }: Reading, setting: Setting): Promise<Choice> => {
    if (choice.score >= TUNING.settled) return choice;
    const cosines = await meaning?.compare(embeddedText(utterance.text)).catch(() => undefined);
    return cosines ? choose(utterance, setting, cosines) : choice;
  };

  return async (words, setting) => {
    const text = words.length > MAX_UTTERANCE_CHARS * MOST_UNITS_A_CHAR ? words : normalise(words);
    if (text.length > MAX_UTTERANCE_CHARS) return { move: { kind: 'too-long', sentiment: 'neutral' } };
    if (!/[\p{L}\p{N}]/u.test(text)) return { move: { kind: 'unclear', sentiment: 'neutral' } };

    const read = (part: string): Reading => {
      const utterance = readUtterance(part, vocabulary);
      return { utterance, choice: choose(utterance, setting) };
    };
    const whole = read(text);
    const language = detectLanguage(whole.utterance, pack.persona.languages, isKnown);
    const spoken = language && { language };
    // Someone who swears in a fright needs staff, not a rebuke.
    if (whole.choice.move.kind === 'distress')
      return { move: { sentiment: 'neutral', ...whole.choice.move, ...spoken } };
    const rude: Understanding = { move: { kind: 'rude', sentiment: 'negative', ...spoken } };
    if (isRude(whole.utterance)) return rude;
    // Settled here, or it could be taken for a name, or the model could talk it down.
    if (whole.choice.move.kind === 'rude') return { move: { ...rude.move, ...whole.choice.move } };
    if (language && !pack.persona.languages.includes(language)) {
      return { move: { kind: 'foreign', sentiment: 'neutral', language } };
    }

    const { expecting } = setting;
    const isDictating = expecting.kind === 'dictation' || (expecting.kind === 'choice' && expecting.listens);
    const found = isDictating ? undefined : findName(text, expecting.kind === 'name');
    // "It's a secret" has the shape of an introduction.
    const isOtherMove =
      whole.choice.score >= TUNING.interruption && whole.choice.move.kind === 'chat' && !whole.utterance.asks;
    if (found && isRude(readUtterance(found.name, vocabulary))) return rude;
    const given = isOtherMove ? undefined : found;
    const rest = given ? read(given.rest) : whole;
    const isWhole = isDictating || matcher.isQuotation(rest.utterance);
    const reading = isWhole ? rest : afterPreamble(afterCourtesy(rest, read), read);
    if (given && (!reading.utterance.asks || COURTESIES.includes(reading.choice.move.kind))) {
      return { move: { kind: 'tell-name', sentiment: 'positive', ...spoken }, name: given.name };
    }
    const move = meetExpectation(
      await reconsider(reading, setting),
      reading.utterance,
      expecting,
      activityWords,
    );
    const sentiment = move.sentiment ?? sentimentOf(reading.utterance);
    return { move: { ...move, sentiment, ...spoken }, ...(given && { name: given.name }) };
  };
}
