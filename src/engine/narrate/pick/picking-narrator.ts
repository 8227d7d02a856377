import type { Pack } from '../../../content/pack.ts';
import type { Part } from '../../plan/brief.ts';
import { curatorSentences } from '../curator-text.ts';
import type { LanguageModel, Prompt } from '../language-model.ts';
import type { Tier } from '../line.ts';
import type { Narrator, WordingRequest } from '../narrator.ts';
import { LETTERS, pickPrompt } from './pick-prompt.ts';

const THOUGHT = /<think>.*?(<\/think>|$)/s;
/** With no grammar to hold it, a model goes on to copy the option out. "A king" and "I think" are no picks. */
const LETTER = /^\W*([A-L])[^\w ']/;

/** The place of the option that the model names, or -1. It is hung up on as soon as it has named one. */
export async function askForLetter(
  model: LanguageModel,
  prompt: Prompt,
  signal: AbortSignal,
): Promise<number> {
  const placeIn = (reply: string): number =>
    LETTERS.indexOf(LETTER.exec(reply.replace(THOUGHT, ''))?.[1] ?? '');
  let reply = '';
  for await (const piece of model(prompt, signal)) {
    reply += piece;
    if (placeIn(reply) >= 0) break;
  }
  return placeIn(`${reply.trim()}.`);
}

/**
 * A small model favours a place in the list more than it reads, and most of all in a language that it hardly
 * has. So a pick counts only if it is made again with every option in another place.
 */
export function pickingNarrator(pack: Pack, tier: Tier, model: LanguageModel): Narrator {
  async function* word(request: WordingRequest, signal: AbortSignal): AsyncGenerator<string> {
    const { doubt, parts, language } = request;
    if (!doubt) return;
    const pickAmong = async (options: (Part | undefined)[]): Promise<Part | undefined> =>
      options[await askForLetter(model, pickPrompt(pack, doubt, options, language), signal)];

    const chosen = doubt.about === 'question' ? parts[0] : undefined;
    const picked = await pickAmong([chosen, ...doubt.options]);
    if (!picked || picked === chosen) return;
    if ((await pickAmong([...doubt.options, chosen])) !== picked) return;
    yield curatorSentences(pack, [picked], request).join(' ');
  }
  return { tier, picks: true, word };
}
