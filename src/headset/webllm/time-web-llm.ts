import type { Pack } from '../../content/pack.ts';
import { pickingNarrator } from '../../engine/narrate/pick/picking-narrator.ts';
import { PICK_WITHIN_MS, sampleRequest } from '../../engine/narrate/probe-narrator.ts';
import type { WebLlm } from './web-llm.ts';

/** Times a pick as a visit makes it. The first is not counted, since it compiles the kernels. */
export async function timeWebLlm(
  model: WebLlm,
  pack: Pack,
): Promise<{ pickMs: number; isFastEnough: boolean }> {
  const narrator = pickingNarrator(pack, 'webllm', (prompt, signal) => model.reply(prompt, signal));
  const pick = (): Promise<unknown> =>
    narrator.word(sampleRequest(pack), new AbortController().signal)[Symbol.asyncIterator]().next();
  await pick();
  const startMs = performance.now();
  await pick();
  const pickMs = Math.round(performance.now() - startMs);
  return { pickMs, isFastEnough: pickMs <= PICK_WITHIN_MS };
}
