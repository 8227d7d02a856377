import type { Expectation } from '../understand/move.ts';
import type { Ending } from './ending.ts';
import { englishEnding } from './english-ending.ts';
import { koreanEnding } from './korean-ending.ts';

export interface EndOfTurnOptions {
  /** The silence that ends a turn, by how its words end. */
  silenceMs: Record<Ending, number>;
  /** The same, where she has asked for a yes or no, a name or a choice, and got few words. */
  shortAnswerMs: Record<Ending, number>;
  shortAnswerWords: number;
  /** The same for someone composing a letter, who stops to think between sentences. */
  dictationMs: Record<Ending, number>;
  /** For a sound that held no words, or only her own. */
  noWordsMs: number;
  /** While her answer is not yet worded, waiting costs nothing, so the turn stays open for up to this long. */
  unwordedMs: number;
}

export const END_OF_TURN_DEFAULTS: EndOfTurnOptions = {
  silenceMs: { finished: 640, unsure: 1056, unfinished: 2000 },
  shortAnswerMs: { finished: 384, unsure: 640, unfinished: 1400 },
  shortAnswerWords: 3,
  dictationMs: { finished: 1500, unsure: 2000, unfinished: 3000 },
  noWordsMs: 320,
  unwordedMs: 1056,
};

/** A recogniser closes whatever it is given with a stop or a question mark, so punctuation is no evidence. */
function wordsOf(text: string): string[] {
  return (
    text
      .toLowerCase()
      .replaceAll('’', "'")
      .match(/[\p{L}\p{N}]+(?:'\p{L}+)?/gu) ?? []
  );
}

/** By the script of the last word, since a visitor may answer in either language. */
export function endingOf(text: string): Ending {
  const words = wordsOf(text);
  const last = words.at(-1) ?? '';
  if (/[가-힣]$/.test(last)) return koreanEnding(words);
  return /^[a-z\d']+$/.test(last) ? englishEnding(words) : 'unsure';
}

/** How long a silence after these words must last before it is the end of the turn. */
export function silenceNeededMs(
  text: string,
  expecting: Expectation,
  options = END_OF_TURN_DEFAULTS,
): number {
  const count = wordsOf(text).length;
  if (count === 0) return options.noWordsMs;
  const ending = endingOf(text);
  // Someone telling a memory pauses as someone dictating does.
  if (expecting.kind === 'dictation' || (expecting.kind === 'choice' && expecting.listens))
    return options.dictationMs[ending];
  const isShortAnswer = expecting.kind !== 'anything' && count <= options.shortAnswerWords;
  return (isShortAnswer ? options.shortAnswerMs : options.silenceMs)[ending];
}
