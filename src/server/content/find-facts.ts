import type { z } from 'zod';
import { ContentFile, type KeyPath } from '../../content/content-file.ts';
import { type factSchema, factsFileSchema } from '../../content/schema/fact.ts';
import type { Texts } from './texts.ts';

export interface PlacedFact {
  path: string;
  keys: KeyPath;
  fact: z.infer<typeof factSchema>;
}

/** The facts of each sound file that holds `word`, which spares parsing the others. */
export function findFacts(texts: Texts, word: string): PlacedFact[] {
  return [...texts]
    .filter(([path, text]) => /^personas\/[^/]+\/facts\//i.test(path) && folded(text).includes(word))
    .flatMap(([path, text]) => {
      const facts = new ContentFile(path, text, []).parse(factsFileSchema)?.facts ?? [];
      return facts.map((fact, index) => ({ path, keys: ['facts', index], fact }));
    });
}

function folded(text: string): string {
  return text.normalize('NFKC').toLowerCase();
}
