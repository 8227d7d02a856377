import { setValue } from '../../content/edit/edit-yaml.ts';
import { findFacts } from '../content/find-facts.ts';

/** The file's text with the fact approved. Undefined unless the file is sound and holds the fact. */
export function markApproved(
  path: string,
  text: string,
  factId: string,
  approved: { by: string; on: string },
): string | undefined {
  const placed = findFacts(new Map([[path, text]]), factId).find(({ fact }) => fact.id === factId);
  return placed && setValue(text, [...placed.keys, 'approved'], approved);
}
