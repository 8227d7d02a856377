import type { Pack } from '../../../content/pack.ts';
import { factsOf } from '../../plan/part-content.ts';
import { curatorSentences } from '../curator-text.ts';
import { type Listening, listenToModel } from '../listen-to-model.ts';
import { makeLine } from '../make-line.ts';
import type { Narrated } from '../narrated.ts';
import type { Narrator, WordingRequest } from '../narrator.ts';
import { recordedLines } from '../recorded-lines.ts';
import { speakingMs } from '../speaking-time.ts';
import { standardFor } from '../standard-for.ts';
import { shareTold, untold } from '../untold.ts';

/** Her fastest pace, so that the model is done before she is. */
const PACE = 1.3;

/**
 * Lets a small model add one of the curator's lines, while she says the line that matching chose. The reply
 * then holds all that the script's would, nobody waits, and what is added has stored audio.
 */
export async function* addPick(
  pack: Pack,
  picker: Narrator,
  request: WordingRequest,
  said: string[],
  { clock, signal }: Omit<Listening, 'withinMs'>,
): AsyncGenerator<Narrated> {
  const { doubt, parts } = request;
  if (!doubt) return;
  const { tier } = picker;
  const standard = standardFor(pack, { ...request, parts: doubt.options });
  const listening = { clock, signal, withinMs: speakingMs(said.join(' '), PACE) };
  const given: string[] = [];
  try {
    for await (const { sentence, stop } of listenToModel(picker, request, standard, listening)) {
      if (stop) return yield { type: 'stopped', tier, sentence, ...stop, parts };
      given.push(sentence);
    }
  } catch (error) {
    if (signal.aborted) return;
    const cause = (error as Error).message;
    picker.trip?.(cause);
    return yield { type: 'fell-back', tier, cause };
  }

  const picked = doubt.options.find((part) =>
    curatorSentences(pack, [part], request).every((sentence) => shareTold(sentence, given) === 1),
  );
  if (!picked) return;
  const lines =
    recordedLines(pack, [picked], request) ??
    untold(curatorSentences(pack, [picked], request), said).map((text) =>
      makeLine(pack, text, 'script', request),
    );
  const facts = factsOf(pack, [picked]);
  for (const line of lines) yield { type: 'line', line: { ...line, tier, facts } };
}
