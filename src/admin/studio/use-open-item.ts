import { useState } from 'react';
import { useLocation } from 'wouter';
import { addressOf, type Item, SECTIONS, type Section } from './items.ts';
import { useDraft } from './use-draft.ts';

/** What the address names: `/SECTION/ID`, where a file's id may end in `:LINE`. */
export function useOpenItem(): { section: Section; item: Item | undefined; line: number } {
  const [location] = useLocation();
  const { items, texts } = useDraft();
  const [, address = '', line = '1'] = /^(.*?)(?::(\d+))?$/.exec(decodeURI(location)) ?? [];
  const found = items.find((each) => addressOf(each) === address);
  // While its YAML is being typed, an item comes and goes. Its file must stay open.
  const [last, setLast] = useState(found);
  if (found && found !== last) setLast(found);
  const isLost = !found && last && addressOf(last) === address && texts.has(last.path);
  return {
    section: SECTIONS.find((each) => each === address.split('/')[1]) ?? 'facts',
    item: isLost ? { ...last, form: undefined } : found,
    line: Math.max(1, Number(line)),
  };
}
