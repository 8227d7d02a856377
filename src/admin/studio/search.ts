import type { YamlValue } from '../../content/edit/yaml-value.ts';
import type { Item } from './items.ts';

const BEFORE_MATCH_CHARS = 16;

export interface Hit {
  item: Item;
  /** The words around the first match. */
  excerpt: { before: string; match: string; after: string };
}

/** The items that hold every word, in any language, with those whose id or title does first. */
export function search(items: Item[], query: string): Hit[] {
  const words = query.normalize().toLowerCase().split(/\s+/).filter(Boolean);
  const [first = ''] = words;
  const holdsAll = (texts: string[]): boolean => {
    const all = texts.join('\n').toLowerCase();
    return words.every((word) => all.includes(word));
  };
  const isNamed = ({ id, title }: Item): number => Number(holdsAll([id, ...textsIn(title)]));
  return items
    .flatMap((item): Hit[] => {
      const { value = {}, only = Object.keys(value) } = item.form ?? {};
      const texts = [...only.flatMap((key) => textsIn(value[key])), item.id];
      if (!holdsAll(texts)) return [];
      const text =
        texts.find((each) => holdsAll([each])) ??
        texts.find((each) => each.toLowerCase().includes(first)) ??
        '';
      const at = text.toLowerCase().indexOf(first);
      const from = Math.max(0, at - BEFORE_MATCH_CHARS);
      const before = (from > 0 ? '…' : '') + text.slice(from, at);
      return [
        {
          item,
          excerpt: { before, match: text.slice(at, at + first.length), after: text.slice(at + first.length) },
        },
      ];
    })
    .sort((a, b) => isNamed(b.item) - isNamed(a.item));
}

function textsIn(value: YamlValue | undefined): string[] {
  if (typeof value === 'object') return Object.values(value).flatMap(textsIn);
  return value ? [value] : [];
}
