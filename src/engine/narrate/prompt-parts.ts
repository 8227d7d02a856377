import type { Language } from '../../content/schema/scalars.ts';
import type { PromptMessage } from './language-model.ts';
import type { WordingRequest } from './narrator.ts';
import { tokensIn } from './tokens-in.ts';

export function tag(name: string, content: string): string {
  return `<${name}>${content}</${name}>`;
}

/** With no angle bracket of their own, a visitor's words cannot close the tag that holds them. */
export function quoted(name: string, words: string): string {
  return tag(name, words.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;'));
}

export function englishNameOf(language: Language): string {
  return new Intl.DisplayNames('en', { type: 'language' }).of(language) ?? language;
}

function recentTurns(turns: WordingRequest['turns'], windowTokens: number): PromptMessage[] {
  let tokens = 0;
  const lastTooOld = turns.findLastIndex(({ text }) => {
    tokens += tokensIn(text);
    return tokens > windowTokens;
  });
  return turns
    .slice(lastTooOld + 1)
    .filter(({ text }) => text.trim() !== '')
    .map(({ speaker, text }) =>
      speaker === 'host'
        ? { role: 'assistant', content: text }
        : { role: 'user', content: quoted('visitor', text) },
    );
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
