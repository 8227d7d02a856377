import { checkFiles } from '../../content/checks/check-files.ts';
import { checkHoldings, type Holdings } from '../../content/checks/check-holdings.ts';
import { fingerprint } from '../../content/fingerprint.ts';
import { assemble, choosePersona } from '../../content/load-pack.ts';
import type { Pack } from '../../content/pack.ts';
import { InputError, type Problem, sortProblems } from '../../content/problem.ts';
import { readFiles } from '../../content/read-files.ts';
import { filesInUse } from './files-in-use.ts';
import { findAnachronisms } from './find-anachronisms.ts';
import { findFactAdvice } from './find-fact-advice.ts';
import { findOverrun } from './find-overrun.ts';
import { findStrayLanguages, findUnheardRecordings } from './find-unused.ts';

export interface Review {
  /** Present unless there are problems. */
  pack?: Pack;
  /** They stop the content from loading. */
  problems: Problem[];
  /** The content loads, but a visitor would meet the fault, so `munan check` fails. */
  warnings: Problem[];
  /** It may be meant. Nothing fails. */
  advice: Problem[];
}

export interface ReviewOptions {
  persona?: string;
  holdings?: Holdings;
}

/** The files that a pack cannot be put together without. */
const ESSENTIAL = ['persona', 'visit', 'rules', 'gate', 'names', 'sources', 'lexicon'] as const;

/** All that is wrong with the content, at once: what can be judged is judged, whatever else is broken. */
export function reviewContent(
  texts: ReadonlyMap<string, string>,
  { persona, holdings }: ReviewOptions = {},
): Review {
  let id: string;
  try {
    id = choosePersona([...texts.keys()], persona);
  } catch (error) {
    if (error instanceof InputError) return { problems: error.problems, warnings: [], advice: [] };
    throw error;
  }
  const folder = `personas/${id}/`;
  const problems: Problem[] = [];
  const files = readFiles(texts, folder, problems);
  checkFiles(files, folder, problems);
  if (holdings) checkHoldings(files, folder, holdings);

  const meaning = ESSENTIAL.every((place) => files[place].length > 0) ? assemble(files) : undefined;
  const pack = meaning && { id, version: fingerprint(meaning), ...meaning };
  const inUse = filesInUse(files);
  const warnings = [
    ...findAnachronisms(files, inUse),
    ...(pack ? findOverrun(files, pack) : []),
    ...findStrayLanguages(files, inUse),
    ...(holdings ? findUnheardRecordings(inUse, (name) => holdings.hasFile(folder, name)) : []),
  ];
  const advice = [...inUse.flatMap((file) => file.doubts), ...findFactAdvice(files, inUse)];
  return {
    pack: problems.length === 0 ? pack : undefined,
    problems: sortProblems(problems),
    warnings: sortProblems(warnings),
    advice: sortProblems(advice),
  };
}
