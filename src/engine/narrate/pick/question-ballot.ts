import type { Pack } from '../../../content/pack.ts';
import type { Part } from '../../plan/brief.ts';
import { curatorSentences } from '../curator-text.ts';
import type { Prompt, PromptMessage } from '../language-model.ts';
import type { Doubt, WordingRequest } from '../narrator.ts';
import { shareTold } from '../untold.ts';
import type { Ballot, Option } from './ballot.ts';

// WebLLM reads the prefix afresh for each question, so every word of it is paid for in frames.
const FIXED = 'Copy the one sentence that answers the question, word for word.';
const EXAMPLE: PromptMessage[] = [
  {
    role: 'user',
    content:
      'The barn is red.\nMy aunt sells eggs at the market.\nIt rained all week.\n"Does anyone in your family work?"',
  },
  { role: 'assistant', content: 'My aunt sells eggs at the market.' },
];
/** Enough of a sentence to tell where it is from. */
const MAX_TOKENS = 24;
/** Of a reply's wording: the least that a quotation has from its source, and the most from anywhere else. */
const QUOTED = { source: 0.8, elsewhere: 0.7 };

/**
 * Asked for an option's letter, a small model gives the same one whatever the question. It can copy out the
 * sentence that answers, and whose sentence that is can be checked.
 */
export function questionBallot(pack: Pack, request: WordingRequest, { words, options }: Doubt): Ballot {
  const textOf = (parts: Part[]): string => curatorSentences(pack, parts, request).join(' ');
  return {
    prompt(order): Prompt {
      const answers = order.map((option) => textOf(option ? [option] : request.parts));
      // As a JSON string, the visitor's words cannot start a line of their own.
      const content = [...answers, JSON.stringify(words)].join('\n');
      return { fixed: FIXED, messages: [...EXAMPLE, { role: 'user', content }], maxTokens: MAX_TOKENS };
    },
    read(reply): Option {
      const shareOf = (text: string): number => shareTold(reply, [text]);
      const source = options.find((option) => shareOf(textOf([option])) >= QUOTED.source);
      const others = options.filter((option) => option !== source).map((option) => textOf([option]));
      const elsewhere = [words, textOf(request.parts), ...others];
      return elsewhere.every((text) => shareOf(text) <= QUOTED.elsewhere) ? source : undefined;
    },
  };
}
