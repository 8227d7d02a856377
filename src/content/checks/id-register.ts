import { josa } from 'es-hangul';
import type { ContentFile, KeyPath } from '../content-file.ts';
import type { Fault } from '../problem.ts';
import { nearest, withSuggestion } from '../suggest.ts';
import { faultOf, kindInKorean } from '../words.ts';

/** Each compares against every id, so a file of nothing but slips gets only so many. */
const MAX_SUGGESTIONS = 200;

/** The ids of one kind of thing: it refuses a second use of one, and a reference to none. */
export class IdRegister {
  readonly #kind: string;
  readonly #complete: boolean;
  readonly #places = new Map<string, { file: ContentFile; keys: KeyPath }>();
  readonly #withheld = new Map<string, string>();
  #suggestionsLeft = MAX_SUGGESTIONS;

  /** While a file that declares such ids is broken, no reference to one can be called dangling. */
  constructor(kind: string, complete = true) {
    this.#kind = kind;
    this.#complete = complete;
  }

  declare(id: string, file: ContentFile, keys: KeyPath): void {
    const first = this.#places.get(id);
    if (!first) {
      this.#places.set(id, { file, keys });
      return;
    }
    const place = `${first.file.path}:${first.file.lineOf(first.keys)}`;
    file.report(keys, {
      en: `repeats the ${this.#kind} "${id}" of ${place}`,
      ko: `"${id}" ${josa(kindInKorean(this.#kind), '이/가')} ${place}에 이미 있습니다`,
    });
  }

  /** The id exists, but nothing may depend on it. */
  withhold(id: string, reason: string): void {
    this.#withheld.set(id, reason);
  }

  lacks(id: string): boolean {
    return this.#complete && !this.#places.has(id);
  }

  expect(ids: string | readonly string[] | undefined, file: ContentFile, keys: KeyPath): void {
    for (const [index, id] of [ids ?? []].flat().entries()) {
      const fault = this.#faultOf(id);
      if (fault) file.report(typeof ids === 'string' ? keys : [...keys, index], fault);
    }
  }

  #faultOf(id: string): Fault | undefined {
    const en = `names the ${this.#kind} "${id}", which`;
    const ko = `"${id}" ${josa(kindInKorean(this.#kind), '은/는')}`;
    if (this.lacks(id)) {
      const meant = this.#suggestionsLeft-- > 0 ? nearest(id, this.#places.keys()) : undefined;
      return withSuggestion({ en: `${en} does not exist`, ko: `${ko} 없습니다` }, meant);
    }
    const reason = this.#withheld.get(id);
    return reason ? { en: `${en} ${reason}`, ko: `${ko} ${faultOf(reason).ko}` } : undefined;
  }
}
