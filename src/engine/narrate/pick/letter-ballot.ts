import type { Prompt } from '../language-model.ts';
import type { Doubt } from '../narrator.ts';
import type { Ballot, Option } from './ballot.ts';

const FIXED = 'Name the feeling in the message, with one word from the list.';
const MAX_TOKENS = 16;

/** A theme goes by its id, which ends the id of its line. */
function nameOf(option: Option): string {
  return option?.kind === 'line' ? option.id.slice(option.id.lastIndexOf('/') + 1) : 'none';
}

export function letterBallot({ words, options }: Doubt): Ballot {
  return {
    prompt(order): Prompt {
      const content = `Message: ${JSON.stringify(words)}\nList: ${order.map(nameOf).join(', ')}`;
      return { fixed: FIXED, messages: [{ role: 'user', content }], maxTokens: MAX_TOKENS };
    },
    read(reply): Option {
      const said = new Set(reply.toLowerCase().match(/[a-z0-9-]+/g));
      const named = [undefined, ...options].filter((option) => said.has(nameOf(option)));
      return named.length === 1 ? named[0] : undefined;
    },
  };
}
