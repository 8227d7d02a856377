import { findFact } from '../../content/lookup.ts';
import type { Pack } from '../../content/pack.ts';
import { curatorSentences, type Reader } from '../narrate/curator-text.ts';
import type { Line } from '../narrate/line.ts';
import { isQuestion } from '../narrate/narrate.ts';
import { untold } from '../narrate/untold.ts';
import type { Brief } from '../plan/brief.ts';
import { factsOf } from '../plan/part-content.ts';

/** A fact is taught once one sentence holding all its key terms has been heard to the end. */
export function factsTaught(pack: Pack, brief: Brief, heard: Line[]): string[] {
  return factsOf(pack, brief.parts).filter((id) =>
    heard.some(({ text, language }) =>
      findFact(pack, id)?.terms[language]?.every((term) => text.toLowerCase().includes(term.toLowerCase())),
    ),
  );
}

/** How many of the curator's sentences are behind her, whoever worded the lines that were heard. */
export function sentencesTold(pack: Pack, brief: Brief, heard: Line[], reader: Reader): number {
  if (heard.every(({ tier }) => tier === 'script')) return brief.resumesAfter + heard.length;
  const said = heard.map(({ text }) => text);
  const script = curatorSentences(pack, brief.parts, reader);
  const left = untold(script, said);
  // A model keeps the curator's order, so what comes before a sentence that it told was told in other words.
  const isTold = (sentence: string): boolean =>
    !left.includes(sentence) && (!isQuestion(sentence) || said.some(isQuestion));
  return script.findLastIndex(isTold) + 1;
}
