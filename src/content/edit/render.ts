import { Document, isScalar, visit } from 'yaml';
import type { YamlValue } from './yaml-value.ts';

const FOLDED_WIDTH = 110;
const SHORT_LIST_CHARACTERS = 70;
const STYLE = { singleQuote: null, lineWidth: 0, doubleQuotedMinMultiLineLength: Infinity } as const;

/** Lines at the left margin, with no line end after the last. Short lists of single words stay on one line. */
export function renderBlock(value: YamlValue, { folds = false } = {}): string {
  const document = new Document(value, { schema: 'failsafe', aliasDuplicateObjects: false });
  visit(document, {
    Seq(_, list) {
      const words = list.items.map((item) => (isScalar(item) ? String(item.value) : ' '));
      list.flow =
        list !== document.contents &&
        words.every((word) => /^[\w-]+$/.test(word)) &&
        words.join(', ').length <= SHORT_LIST_CHARACTERS;
    },
    Scalar(role, scalar) {
      // A block would swallow the blank lines around it, or lose its own.
      if (/^\s|\s$|^$|\n\s+\n/.test(String(scalar.value))) scalar.type = 'QUOTE_DOUBLE';
      else if (folds && role === 'value') scalar.type = 'BLOCK_FOLDED';
    },
  });
  return document
    .toString({ ...STYLE, flowCollectionPadding: false, lineWidth: folds ? FOLDED_WIDTH : 0 })
    .replace(/\n$/, '');
}

/** One line, fit to stand between brackets. */
export function renderFlow(value: YamlValue): string {
  if (Array.isArray(value)) return `[${value.map(renderFlow).join(', ')}]`;
  if (typeof value === 'object') {
    const pairs = Object.entries(value).map(([key, inner]) => renderFlowPair(key, inner));
    return pairs.length === 0 ? '{}' : `{ ${pairs.join(', ')} }`;
  }
  if (/^$|\n/.test(value)) return JSON.stringify(value);
  const list = new Document([value], { schema: 'failsafe', flow: true });
  return list
    .toString({ ...STYLE, flowCollectionPadding: false })
    .trim()
    .slice(1, -1);
}

export function renderFlowPair(key: string, value: YamlValue): string {
  return `${renderFlow(key)}: ${renderFlow(value)}`;
}

/** Moves every line but the first to a column. */
export function hang(lines: string, column: number): string {
  return lines.replace(/\n(?=.)/g, `\n${' '.repeat(column)}`);
}
