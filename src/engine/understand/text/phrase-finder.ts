import type { Reader } from './reader.ts';
import type { Token } from './token.ts';

interface Pattern<Value> {
  value: Value;
  /** Stretches of terms, in order, with any words between them. */
  stretches: string[][];
  atStart: boolean;
  atEnd: boolean;
}

export interface Found<Value> {
  value: Value;
  start: number;
  end: number;
}

/** Finds phrases among terms. In a phrase, `*` stands for any words, `^` for the start and `$` for the end. */
export class PhraseFinder<Value> {
  readonly #byFirstTerm = new Map<string, Pattern<Value>[]>();

  constructor(
    reader: Reader,
    phrases: (readonly [string, Value])[],
    termOf = ({ term }: Token): string => term,
  ) {
    for (const [phrase, value] of phrases) {
      const stretches = phrase.split('*').map((part) => reader.read(part).tokens.map(termOf));
      const first = stretches[0]?.[0];
      if (first === undefined) continue;
      const pattern = { value, stretches, atStart: phrase.startsWith('^'), atEnd: phrase.endsWith('$') };
      this.#byFirstTerm.set(first, [...(this.#byFirstTerm.get(first) ?? []), pattern]);
    }
  }

  find(terms: string[]): Found<Value>[] {
    return terms.flatMap((term, start) =>
      (this.#byFirstTerm.get(term) ?? []).flatMap((pattern) => {
        const end = pattern.atStart && start > 0 ? undefined : endOfMatch(pattern, terms, start);
        return end === undefined ? [] : [{ value: pattern.value, start, end }];
      }),
    );
  }
}

function endOfMatch(
  { stretches, atEnd }: Pattern<unknown>,
  terms: string[],
  start: number,
): number | undefined {
  let at = start;
  for (const [index, stretch] of stretches.entries()) {
    const mustEnd = atEnd && index === stretches.length - 1;
    const fits = (): boolean =>
      stretch.every((term, offset) => terms[at + offset] === term) &&
      (!mustEnd || at + stretch.length === terms.length);
    while (index > 0 && at < terms.length && !fits()) at++;
    if (!fits()) return undefined;
    at += stretch.length;
  }
  return at;
}
