import { CST, isCollection, isPair, type Pair, type ParsedNode, parseDocument } from 'yaml';
import type { Fault } from '../problem.ts';
import { readYaml } from '../read-yaml.ts';
import { toYamlValue, type YamlValue } from './yaml-value.ts';

export class EditError extends Error {
  readonly fault: Fault;

  constructor(fault: Fault) {
    super(fault.en);
    this.fault = fault;
  }
}

export interface Splice {
  from: number;
  to: number;
  text: string;
}

export type Entry = ParsedNode | Pair<ParsedNode, ParsedNode | null>;

const UNREADABLE: Fault = {
  en: 'The file cannot be edited here, since it is not valid YAML or an alias depends on what would go. Edit it as text.',
  ko: '올바른 YAML이 아니거나 지울 부분을 별칭이 가리키고 있어 여기서는 고칠 수 없습니다. 글로 직접 고쳐 주세요.',
};

/** A YAML text as it was saved, and where each thing stands in it. */
export class Source {
  readonly root: ParsedNode | null;
  readonly value: YamlValue;
  readonly #saved: string;
  /** As long as the saved text, so that an offset means the same in both. */
  readonly #text: string;

  constructor(saved: string) {
    this.#saved = saved;
    this.#text = saved.replace(/\r(?!\n)/g, '\n').replace(/\p{Zs}/gu, ' ');
    const { value } = readYaml(saved);
    if (value === undefined) throw new EditError(UNREADABLE);
    this.value = toYamlValue(value || {});
    const options = { schema: 'failsafe', keepSourceTokens: true, uniqueKeys: false };
    this.root = parseDocument(this.#text, options).contents;
  }

  slice(from: number, to: number): string {
    return this.#text.slice(from, to).replaceAll('\r', '');
  }

  /** The nearest offset, going back or on, that has no white space on that side. */
  pastSpace(offset: number, way: 'back' | 'on'): number {
    const [step, ahead] = way === 'back' ? [-1, -1] : [1, 0];
    let place = offset;
    while (/[ \t\r\n]/.test(this.#text.charAt(place + ahead))) place += step;
    return place;
  }

  lineStart(offset: number): number {
    const start = offset === 0 ? 0 : this.#text.lastIndexOf('\n', offset - 1) + 1;
    return start === 0 && this.#text.startsWith('\ufeff') ? 1 : start;
  }

  /** Just before the line's end. */
  lineEnd(offset: number): number {
    const end = this.#text.indexOf('\n', offset);
    if (end < 0) return this.#text.length;
    return this.#text[end - 1] === '\r' ? end - 1 : end;
  }

  /** The end of the line above, or 0 on the first. */
  endOfLineAbove(offset: number): number {
    const end = this.#text.lastIndexOf('\n', offset - 1);
    return Math.max(0, this.#text[end - 1] === '\r' ? end - 1 : end);
  }

  column(offset: number): number {
    return offset - this.lineStart(offset);
  }

  /** Where each entry of a block list or map begins: at its dash, or at its key. */
  startsOf(collection: ParsedNode): number[] {
    const token = collection.srcToken;
    if (!CST.isCollection(token)) return [];
    return token.items.flatMap(({ start, key }) => {
      const marks = start.filter(({ type }) => !['space', 'newline', 'comment'].includes(type));
      return (marks[0] ?? key)?.offset ?? [];
    });
  }

  /** Just after the last character of a value, leaving out the comments and blank lines that follow. */
  endOf(entry: Entry): number {
    if (isPair(entry)) return this.endOf(entry.value ?? entry.key);
    const last = isCollection(entry) && !entry.flow ? entry.items.at(-1) : undefined;
    if (last) return this.endOf(last);
    const [start, end] = entry.range;
    const keepsBlankLines = /^[|>]\d?\+/.test(this.slice(start, start + 3));
    return keepsBlankLines ? this.endOfLineAbove(end) : this.pastSpace(end, 'back');
  }

  /** New lines end as the file's own do. */
  spliced(splices: Splice[]): string {
    const lineEnd = /\r\n?|\n/.exec(this.#saved)?.[0] ?? '\n';
    let result = '';
    let offset = 0;
    for (const { from, to, text } of splices.toSorted((a, b) => a.from - b.from)) {
      result += this.#saved.slice(offset, from) + text.replaceAll('\n', lineEnd);
      offset = Math.max(offset, to);
    }
    return result + this.#saved.slice(offset);
  }
}
