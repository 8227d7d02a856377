import type { Pack } from '../../content/pack.ts';
import type { Brief } from '../plan/brief.ts';
import type { Clock } from '../visit/clock.ts';
import { curatorSentences } from './curator-text.ts';
import { Late } from './late.ts';
import { DEADLINES_MS, listenToModel } from './listen-to-model.ts';
import { makeLine } from './make-line.ts';
import type { Narrated } from './narrated.ts';
import type { Narrator, WordingRequest } from './narrator.ts';
import { addPick } from './pick/add-pick.ts';
import { recordedLines } from './recorded-lines.ts';
import { standardFor } from './standard-for.ts';
import { shareTold, untold } from './untold.ts';

/** A model told to carry on sometimes starts again from the top. */
const REPEAT_FROM_SHARE = 0.85;

export interface Narrating {
  pack: Pack;
  /** The ladder above the script, from the top. */
  narrators: Narrator[];
  clock: Clock;
}

export function isQuestion(sentence: string): boolean {
  return /[?？]["”’']?$/.test(sentence);
}

/** Words a brief. Whatever a model does, it ends with the brief told, and it never throws. */
export async function* narrate(
  { pack, narrators, clock }: Narrating,
  brief: Brief,
  request: WordingRequest,
  signal: AbortSignal,
): AsyncGenerator<Narrated> {
  const [first] = brief.parts;
  const reader = first?.kind === 'foreign-notice' ? { ...request, language: first.language } : request;
  const recorded = recordedLines(pack, brief.parts, reader);
  if (recorded) {
    for (const line of recorded.slice(brief.resumesAfter)) yield { type: 'line', line };
    return;
  }
  const script = curatorSentences(pack, brief.parts, reader).slice(brief.resumesAfter);
  const ladder = brief.verbatim ? [] : narrators;
  const wording = ladder.filter((narrator) => !narrator.picks && isUp(narrator));
  const opening = wording.length > 0 && request.opened ? script.splice(0, 1) : [];
  const curators = (text: string): Narrated => ({
    type: 'line',
    line: makeLine(pack, text, 'script', reader),
  });

  yield* opening.map(curators);
  const said = [...opening];
  const isFinished = yield* descend({ pack, narrators: wording, clock }, request, said, signal);
  if (signal.aborted) return;
  const modelSpoke = said.length > opening.length;
  const owed = stillOwed(script, said, modelSpoke, isFinished, brief);
  yield* owed.map(curators);

  const picker = modelSpoke ? undefined : ladder.find((narrator) => narrator.picks && isUp(narrator));
  if (picker) yield* addPick(pack, picker, request, owed, { clock, signal });
}

function isUp(narrator: Narrator): boolean {
  return narrator.isUp?.() ?? true;
}

/**
 * Tries each narrator until one speaks, all within one deadline, and adds what it says to `said`. Returns
 * whether that one finished of its own accord.
 */
async function* descend(
  { pack, narrators, clock }: Narrating,
  request: WordingRequest,
  said: string[],
  signal: AbortSignal,
): AsyncGenerator<Narrated, boolean> {
  const dueMs = clock.nowMs() + DEADLINES_MS.first;
  const saidBefore = said.length;
  for (const [rung, narrator] of narrators.entries()) {
    const { tier } = narrator;
    const listening = { clock, signal, withinMs: rung === 0 ? DEADLINES_MS.first : dueMs - clock.nowMs() };
    try {
      const sentences = listenToModel(narrator, request, standardFor(pack, request), listening);
      for await (const { sentence, stop } of sentences) {
        if (stop) {
          yield { type: 'stopped', tier, sentence, ...stop, parts: request.parts };
          return false;
        }
        if (shareTold(sentence, said) >= REPEAT_FROM_SHARE) continue;
        said.push(sentence);
        yield { type: 'line', line: makeLine(pack, sentence, tier, request) };
      }
      return true;
    } catch (error) {
      if (signal.aborted) return false;
      const cause = (error as Error).message;
      narrator.trip?.(cause);
      yield { type: 'fell-back', tier, cause };
      if (said.length > saidBefore) return false;
      if (!(error instanceof Late)) continue;
      // What hung this tier may hang the next. A probe finds that out, and not the visitor's next turn.
      for (const untried of narrators.slice(rung + 1)) untried.trip?.(`${tier} was late`);
      return false;
    }
  }
  return false;
}

function stillOwed(
  script: string[],
  said: string[],
  modelSpoke: boolean,
  isFinished: boolean,
  brief: Brief,
): string[] {
  if (!modelSpoke) return script;
  // The plan is about to wait for an answer, so its question must be the last thing heard.
  const question = brief.aim === 'ask' ? script.findLast(isQuestion) : undefined;
  const rest = isFinished ? [] : untold(script, said).filter((sentence) => sentence !== question);
  const isAsked = rest.length === 0 && said.some(isQuestion);
  return question && !isAsked ? [...rest, question] : rest;
}
