import type { z } from 'zod';
import { isYamlMap, type YamlMap, type YamlValue } from './edit/yaml-value.ts';
import { CUT_AT_COMMA, issueFault, unknownKeyFault } from './issue-fault.ts';
import { type Fault, type Problem, problemAt } from './problem.ts';
import { readYaml, type YamlReading } from './read-yaml.ts';
import { nearest } from './suggest.ts';
import { knownKeys, type Visitor, walkSchema } from './walk-schema.ts';
import { faultOf } from './words.ts';

export type KeyPath = readonly PropertyKey[];

const EMPTY_LIST: Fault = {
  en: 'is empty; for a list of nothing, write []',
  ko: '비어 있습니다. 넣을 것이 없는 목록은 []로 적어 주세요',
};

/** One YAML file, which remembers where each value stood so that a fault can name its line. */
export class ContentFile {
  readonly path: string;
  /** Undefined if the text is not YAML. */
  readonly raw: YamlValue | undefined;
  readonly #problems: Problem[];
  readonly #reading: YamlReading;
  #schema: z.ZodType | undefined;

  constructor(path: string, text: string, problems: Problem[]) {
    this.path = path;
    this.#problems = problems;
    this.#reading = readYaml(text);
    this.raw = structuredClone(this.#reading.value);
    for (const { line, fault } of this.#reading.faults) problems.push(problemAt(path, line, fault));
  }

  /** What is valid YAML, but is probably not what was meant. */
  get doubts(): Problem[] {
    return this.#reading.doubts.map(({ line, fault }) => problemAt(this.path, line, fault));
  }

  /**
   * Reports each fault. A misspelt key is then read as the one that was meant, so that it hides no other
   * problem; after any other fault there is no data.
   */
  parse<Data>(schema: z.ZodType<Data>): Data | undefined {
    if (this.raw === undefined) return undefined;
    this.#schema = schema;
    this.walk((inner, value, keys) => {
      const known = isYamlMap(value) && knownKeys(inner);
      if (known) this.#mendKeys(value, known, keys);
    });
    const worded = new Map<string, Fault>();
    const result = schema.safeParse(this.raw, {
      error: (issue) => {
        const isEmptyList = issue.code === 'invalid_type' && issue.expected === 'array' && issue.input === '';
        const fault = isEmptyList ? EMPTY_LIST : issueFault(issue);
        worded.set(fault.en, fault);
        return fault.en;
      },
    });
    for (const issue of result.error?.issues ?? []) {
      const { message } = issue.code === 'invalid_key' ? (issue.issues[0] ?? issue) : issue;
      const korean = issue.code === 'custom' ? issue.params?.korean : undefined;
      if (issue.code === 'invalid_key' && this.#isBareKey(issue.path)) this.report(issue.path, CUT_AT_COMMA);
      else this.report(issue.path, korean ? { en: message, ko: korean } : (worded.get(message) ?? message));
    }
    return result.data;
  }

  /** Visits each list and map with its schema, whether or not the file fitted it. */
  walk(visit: Visitor): void {
    if (this.#schema && this.raw !== undefined) walkSchema(this.#schema, this.raw, visit);
  }

  report(keys: KeyPath, fault: Fault | string): void {
    this.#problems.push(this.problemAt(keys, fault));
  }

  problemAt(keys: KeyPath, fault: Fault | string): Problem {
    const { en, ko } = typeof fault === 'string' ? faultOf(fault) : fault;
    const subject = keys.map(String).join('.');
    return {
      ...problemAt(this.path, this.lineOf(keys), {
        en: `${subject || 'the file'} ${en}`,
        ko: `${subject || '파일'}: ${ko}`,
      }),
      keys: keys.map((key) => (typeof key === 'number' ? key : String(key))),
    };
  }

  /** The line of the key, or else of the nearest one above it that exists. */
  lineOf(keys: KeyPath): number {
    let { place } = this.#reading;
    for (const key of keys) {
      const inner = place.within?.get(String(key));
      if (!inner) break;
      place = inner;
    }
    return place.line;
  }

  #mendKeys(map: YamlMap, known: string[], keys: KeyPath): void {
    for (const [key, value] of Object.entries(map).filter(([each]) => !known.includes(each))) {
      const meant = nearest(key, known);
      const isCut = value === '' && meant === undefined && /\s/.test(key);
      const outdented = keys.length === 0 && meant === undefined ? outdentFault(map, key) : undefined;
      this.report([...keys, key], isCut ? CUT_AT_COMMA : (outdented ?? unknownKeyFault(meant, known)));
      delete map[key];
      if (meant !== undefined) map[meant] ??= value;
    }
  }

  #isBareKey(keys: KeyPath): boolean {
    return keys.reduce<unknown>((value, key) => Object(value)[key], this.raw) === '';
  }
}

/** An entry added at the end of a file, such as a source or a line, is often typed at the margin. */
function outdentFault(map: YamlMap, key: string): Fault | undefined {
  const keys = Object.keys(map);
  const above = keys[keys.indexOf(key) - 1];
  if (above === undefined || !isYamlMap(map[above]) || !isYamlMap(map[key])) return undefined;
  return {
    en: `is not a known key here; if it belongs under "${above}", indent it like the others there`,
    ko: `여기에 쓸 수 없는 키입니다. "${above}"에 속한다면 그 아래 항목들과 들여쓰기를 맞춰 주세요`,
  };
}
