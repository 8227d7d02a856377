import { LRUCache } from 'lru-cache';
import {
  type Alias,
  Composer,
  CST,
  isAlias,
  isMap,
  isScalar,
  Lexer,
  LineCounter,
  type ParsedNode,
  Parser,
} from 'yaml';
import { plainText, type YamlValue } from './edit/yaml-value.ts';
import { FILE_LIMITS } from './file-limits.ts';
import type { Fault } from './problem.ts';
import { syntaxFault, YAML_FAULTS } from './yaml-words.ts';

/** Where a value stands, and the values inside it. */
export interface Place {
  line: number;
  within?: Map<string, Place>;
}

export interface LineFault {
  line: number;
  fault: Fault;
}

export interface YamlReading {
  /** Undefined if there are faults. */
  value?: YamlValue;
  place: Place;
  faults: LineFault[];
  /** What is valid YAML, but is probably not what was meant. */
  doubts: LineFault[];
}

const readings = new LRUCache<string, YamlReading>({
  maxSize: 4 * FILE_LIMITS.characters,
  sizeCalculation: (_, text) => text.length + 1,
});

/** Readings are remembered, so an edit costs the parsing of one file. Nobody may change one. */
export function readYaml(text: string): YamlReading {
  if (text.length > FILE_LIMITS.characters) return refusal([{ line: 1, fault: YAML_FAULTS.tooLong }]);
  const reading = readings.get(text) ?? new Reader().read(plainText(text));
  readings.set(text, reading);
  return reading;
}

function refusal(faults: LineFault[]): YamlReading {
  return { place: { line: 1 }, faults, doubts: [] };
}

interface Built {
  value: YamlValue;
  within?: Map<string, Place>;
  /** Its characters, with every alias written out. */
  size: number;
}

const NOTHING: Built = { value: '', size: 1 };

class Reader {
  readonly #lines = new LineCounter();
  readonly #anchors = new Map<string, Built>();
  readonly #faults: LineFault[] = [];
  readonly #doubts: LineFault[] = [];

  read(text: string): YamlReading {
    const tokens = this.#tokenise(text);
    if (!tokens) return refusal(this.#faults);
    const composer = new Composer({ schema: 'failsafe', uniqueKeys: false });
    const [document, ...others] = composer.compose(tokens, true, text.length);
    const tags = document?.warnings.filter(({ code }) => code === 'TAG_RESOLVE_FAILED') ?? [];
    for (const error of [...(document?.errors ?? []), ...tags]) {
      const line = this.#lineAt(error.pos[0]);
      if (this.#faults.at(-1)?.line !== line) this.#faults.push({ line, fault: syntaxFault(error) });
    }
    for (const { contents } of others) {
      if (contents && String(contents) !== '') this.#refuse(contents.range[0], YAML_FAULTS.secondDocument);
    }
    if (this.#faults.length > 0) return refusal(this.#faults);

    const { value, within, size } = this.#build(document?.contents ?? null);
    if (size > FILE_LIMITS.characters) this.#refuse(0, YAML_FAULTS.expandsTooFar);
    if (this.#faults.length > 0) return refusal(this.#faults);
    return { value, place: { line: 1, within }, faults: [], doubts: this.#doubts };
  }

  /** Stops at the very token that goes past a limit. */
  #tokenise(text: string): CST.Token[] | undefined {
    const parser = new Parser(this.#lines.addNewLine);
    this.#lines.addNewLine(0);
    const tokens: CST.Token[] = [];
    let aliases = 0;
    let isText = false;
    for (const lexeme of new Lexer().lex(text)) {
      if (!isText && lexeme.startsWith('*')) aliases++;
      isText = lexeme === CST.SCALAR;
      tokens.push(...parser.next(lexeme));
      // Besides the lists and maps, the stack holds the document and a scalar.
      const isTooDeep = parser.stack.length > FILE_LIMITS.depth + 2;
      if (isTooDeep || aliases > FILE_LIMITS.aliases) {
        this.#refuse(parser.offset - 1, isTooDeep ? YAML_FAULTS.tooDeep : YAML_FAULTS.tooManyAliases);
        return undefined;
      }
    }
    return [...tokens, ...parser.end()];
  }

  #build(node: ParsedNode | null): Built {
    if (!node) return NOTHING;
    if (isAlias(node)) {
      const built = this.#anchors.get(node.source);
      if (!built) this.#refuse(node.range[0], YAML_FAULTS.lostAlias(node.source));
      return built ?? NOTHING;
    }
    const built = this.#buildOwn(node);
    if (node.anchor) this.#anchors.set(node.anchor, built);
    return built;
  }

  #buildOwn(node: Exclude<ParsedNode, Alias.Parsed>): Built {
    if (isScalar(node)) {
      const value = String(node.value ?? '');
      if (node.type === 'PLAIN' && /^\S/.test(node.comment ?? '') && /\s/.test(value)) {
        this.#doubts.push({ line: this.#lineAt(node.range[1]), fault: YAML_FAULTS.cutAtHash(value) });
      }
      return { value, size: value.length + 1 };
    }
    const entries = isMap(node)
      ? node.items.map(({ key, value }) => ({ key, marker: key ?? node, value }))
      : node.items.map((item) => ({ key: undefined, marker: item, value: item }));
    const within = new Map<string, Place>();
    const values: [string, YamlValue][] = [];
    const firstLines = new Map<string, number>();
    let size = 1;
    for (const [index, { key, marker, value }] of entries.entries()) {
      const name = key === undefined ? String(index) : String(key);
      const line = this.#lineAt(marker.range[0]);
      // Ids are read in any letter case, so `Tea` would silently replace `tea`.
      const first = firstLines.get(name.normalize('NFKC').trim().toLowerCase());
      if (first) this.#faults.push({ line, fault: YAML_FAULTS.repeatedKey(name, first) });
      else firstLines.set(name.normalize('NFKC').trim().toLowerCase(), line);
      const built = this.#build(value);
      within.set(name, { line, within: built.within });
      values.push([name, built.value]);
      size += built.size;
    }
    return { value: isMap(node) ? Object.fromEntries(values) : values.map(([, each]) => each), within, size };
  }

  #refuse(offset: number, fault: Fault): void {
    this.#faults.push({ line: this.#lineAt(offset), fault });
  }

  #lineAt(offset: number): number {
    return Math.max(1, this.#lines.linePos(offset).line);
  }
}
