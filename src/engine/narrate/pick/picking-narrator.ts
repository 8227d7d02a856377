import type { Pack } from '../../../content/pack.ts';
import { curatorSentences } from '../curator-text.ts';
import { Declined } from '../declined.ts';
import type { LanguageModel } from '../language-model.ts';
import type { Tier } from '../line.ts';
import type { Narrator, WordingRequest } from '../narrator.ts';
import type { Option } from './ballot.ts';
import { letterBallot } from './letter-ballot.ts';
import { questionBallot } from './question-ballot.ts';

/** Qwen3 writes an empty one even when told not to think. */
const THOUGHT = /<think>.*?(<\/think>|$)/s;

/** Nobody hears the reply, so one that runs out of tokens is as good as a whole one. */
async function replyIn(pieces: AsyncIterable<string>): Promise<string> {
  let reply = '';
  try {
    for await (const piece of pieces) reply += piece;
  } catch (error) {
    if (!(error instanceof Declined)) throw error;
  }
  return reply.replace(THOUGHT, '');
}

/**
 * A small model favours a place in the list more than it reads, and most of all in a language that it hardly
 * has. So a pick counts only if it is made again with every option in another place.
 */
export function pickingNarrator(pack: Pack, tier: Tier, model: LanguageModel): Narrator {
  async function* word(request: WordingRequest, signal: AbortSignal): AsyncGenerator<string> {
    const { doubt } = request;
    if (!doubt) return;
    const ballot = doubt.about === 'question' ? questionBallot(pack, request, doubt) : letterBallot(doubt);
    const pickAmong = async (order: Option[]): Promise<Option> =>
      ballot.read(await replyIn(model(ballot.prompt(order), signal)));

    const picked = await pickAmong([undefined, ...doubt.options]);
    if (picked && picked === (await pickAmong([...doubt.options, undefined])))
      yield curatorSentences(pack, [picked], request).join(' ');
  }
  return { tier, picks: true, word };
}
