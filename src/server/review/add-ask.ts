import { insertValue } from '../../content/edit/edit-yaml.ts';
import { findFacts } from '../content/find-facts.ts';
import type { Texts } from '../content/texts.ts';

/** The fact's file with one more way of asking for it. Undefined if no sound file holds the fact. */
export function addAsk(
  texts: Texts,
  factId: string,
  language: string,
  question: string,
): { path: string; text: string } | undefined {
  const placed = findFacts(texts, factId).find(({ fact }) => fact.id === factId);
  if (!placed) return undefined;
  const { path, keys, fact } = placed;
  const asks = fact.asks[language] ?? [];
  const text = texts.get(path) ?? '';
  const line = question.replace(/\s+/g, ' ').normalize();
  return {
    path,
    text: asks.includes(line) ? text : insertValue(text, [...keys, 'asks', language, asks.length], line),
  };
}
