import { dot } from '../../models/embedder/dot.ts';

/** One wording, and what it can be compared by. */
export interface Comparable {
  /** Wordings on different shelves are never grouped. */
  shelf: string;
  language: string;
  /** The words that name a subject. Synonyms are one, across languages too. */
  subjects: Set<string>;
  /** Of length 1. */
  vector: Float32Array | undefined;
}

/**
 * Chosen on her facts' own ways of asking: `npm run bench -- studio grouping`. Within a language the model
 * takes any two questions with rare words for the same, so its cosine counts alone only across languages.
 */
const ALIKE = { byWords: 0.55, meaningShare: 0.6, byBoth: 0.63, acrossLanguages: 0.85 } as const;

/** Each joins the group whose first wording it is most like, so give the most frequent first. */
export function groupAlike<Item extends Comparable>(items: Item[]): Item[][] {
  const groups: [Item, ...Item[]][] = [];
  for (const item of items) {
    let best: Item[] | undefined;
    let bestMargin = 0;
    for (const group of groups) {
      const margin = group[0].shelf === item.shelf ? marginOf(group[0], item) : -1;
      if (margin > bestMargin) [best, bestMargin] = [group, margin];
    }
    if (best) best.push(item);
    else groups.push([item]);
  }
  return groups;
}

/** Above 0 if the two are alike. */
function marginOf(one: Comparable, other: Comparable): number {
  let shared = 0;
  for (const subject of one.subjects) if (other.subjects.has(subject)) shared++;
  const overlap = shared / Math.max(1, one.subjects.size + other.subjects.size - shared);
  if (!one.vector || !other.vector) return overlap - ALIKE.byWords;
  const cosine = dot(one.vector, other.vector);
  return Math.max(
    overlap - ALIKE.byWords,
    ALIKE.meaningShare * cosine + (1 - ALIKE.meaningShare) * overlap - ALIKE.byBoth,
    one.language === other.language ? 0 : cosine - ALIKE.acrossLanguages,
  );
}
