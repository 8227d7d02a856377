import type { PromptMessage } from './language-model.ts';
import type { WordingRequest } from './narrator.ts';
import { tokensIn } from './tokens-in.ts';

export function tag(name: string, content: string): string {
  return `<${name}>${content}</${name}>`;
}

/** With no angle bracket of their own, a visitor's words cannot close the tag that holds them. */
export function quoted(name: string, words: string): string {
  // The API refuses half a surrogate pair, and would go on refusing for as long as that turn was in the window.
  const whole = words.replace(/\p{Surrogate}/gu, '');
  return tag(name, whole.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;'));
}

function recentTurns(turns: WordingRequest['turns'], windowTokens: number): PromptMessage[] {
  const messages = turns
    .filter(({ text }) => text.trim() !== '')
    .map(
      ({ speaker, text }): PromptMessage =>
        speaker === 'host'
          ? { role: 'assistant', content: text }
          : { role: 'user', content: quoted('visitor', text) },
    );
  let tokens = 0;
  const lastTooOld = messages.findLastIndex(({ content }) => {
    tokens += tokensIn(content);
    return tokens > windowTokens;
  });
  return messages.slice(lastTooOld + 1);
}

/** The latest turns that fit the window, and then the brief. The roles alternate, from user to user. */
export function conversation(
  turns: WordingRequest['turns'],
  windowTokens: number,
  brief: string,
): PromptMessage[] {
  const all: PromptMessage[] = [
    { role: 'user', content: tag('scene', 'A visitor is with you.') },
    ...recentTurns(turns, windowTokens),
    { role: 'user', content: brief },
  ];
  const messages: PromptMessage[] = [];
  for (const turn of all) {
    const last = messages.at(-1);
    if (last?.role === turn.role) last.content += `\n${turn.content}`;
    else messages.push(turn);
  }
  return messages;
}
