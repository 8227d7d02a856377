import type { Pack } from '../../content/pack.ts';
import type { Variant } from '../../content/schema/line.ts';
import { SEASONS } from '../../content/schema/vocabulary.ts';
import { placeholdersIn } from '../../content/template.ts';
import { stockIn } from '../court/holdings.ts';
import type { Slots } from '../plan/slots.ts';

/** A higher count of strokes is rare, and is voiced when it comes. */
const MOST_STROKES = 20;

/** The usual ways in which a variant's placeholders are filled, so that they can be voiced beforehand. */
export function waysToFill(pack: Pack, { adult, child }: Variant): Slots[] {
  const { seals, wares, numbers } = pack.court;
  const templates = [...Object.values(adult), ...Object.values(child ?? {})];
  const blanks = placeholdersIn(templates.join(' ')).map(({ name }) => name);
  const fillings: Record<keyof Slots, Slots[]> = {
    activity: pack.activities.map(({ id }) => ({ activity: id })),
    subject: [...pack.topics, ...pack.intents].flatMap(({ id, subject }) => (subject ? { subject: id } : [])),
    stroke: Array.from({ length: MOST_STROKES }, (_, index) => ({ stroke: index + 1 })),
    title: seals.flatMap(({ id, title }) => (title ? { title: id } : [])),
    thing: [...seals, ...wares].map(({ id }) => ({ thing: id })),
    tokens: [{ tokens: numbers.tokens?.start ?? 0 }],
    stock: SEASONS.map((season) => ({ stock: stockIn(pack, season).map(({ id }) => id) })),
    held: wares.map(({ id }) => ({ held: [id] })),
    seals: seals.map(({ id }) => ({ seals: [id] })),
  };
  let ways: Slots[] = [{}];
  for (const [blank, values] of Object.entries(fillings)) {
    if (blanks.includes(blank)) ways = ways.flatMap((way) => values.map((value) => ({ ...way, ...value })));
  }
  return ways;
}
