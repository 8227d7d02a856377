import { findActivity, findFact } from '../../../content/lookup.ts';
import type { Pack } from '../../../content/pack.ts';
import type { Language } from '../../../content/schema/scalars.ts';
import type { Part } from '../../plan/brief.ts';
import type { Prompt } from '../language-model.ts';
import type { Doubt } from '../narrator.ts';

export const LETTERS = [...'ABCDEFGHI'];

/** WebLLM reads the prefix afresh for each question, so every word of it is paid for in frames. */
const FIXED = 'Choose the option closest in meaning to the quoted text. Reply with its letter only.';
/** Room for the empty thought that Qwen3 writes first. */
const MAX_TOKENS = 12;
const THEME_WORDS = 3;

/** A fact goes by the question on its card, and a theme of the letter by its first words. */
function labelOf(pack: Pack, part: Part | undefined, language: Language): string {
  if (part?.kind === 'fact') return findFact(pack, part.id)?.asks[language]?.[0] ?? '';
  if (part?.kind !== 'line') return 'something else';
  const [activityId, , themeId] = part.id.split('/');
  const activity = findActivity(pack, activityId);
  const theme = activity?.kind === 'letter' ? activity.themes.find(({ id }) => id === themeId) : undefined;
  return theme?.words[language]?.slice(0, THEME_WORDS).join(', ') ?? '';
}

/** An option that is undefined stands for none of the others. */
export function pickPrompt(
  pack: Pack,
  { words }: Doubt,
  options: (Part | undefined)[],
  language: Language,
): Prompt {
  const lines = [
    // As a JSON string, the words cannot start a line that looks like an option.
    JSON.stringify(words),
    ...options.map((part, index) => `${LETTERS[index]}. ${labelOf(pack, part, language)}`),
  ];
  return {
    fixed: FIXED,
    messages: [{ role: 'user', content: lines.join('\n') }],
    maxTokens: MAX_TOKENS,
    oneOf: LETTERS.slice(0, options.length),
  };
}
