import { useState } from 'react';
import { useLocation } from 'wouter';
import { addressOf, type Item, SECTIONS, type Section } from './items.ts';
import { useDraft } from './use-draft.ts';

/** What the address names: `/SECTION/ID`, and after a colon the line of a file or the key in a form to show. */
export function useOpenItem(): { section: Section; item: Item | undefined; spot: string } {
  const [location] = useLocation();
  const { items, texts } = useDraft();
  const [, address = '', spot = ''] = /^(.*?)(?::([\w-]+))?$/.exec(location) ?? [];
  const found = items.find((each) => addressOf(each) === address);
  // While its YAML is being typed, an item comes and goes. Its file must stay open.
  const [last, setLast] = useState(found);
  if (found && found !== last) setLast(found);
  const isLost = !found && last && addressOf(last) === address && texts.has(last.path);
  return {
    section: SECTIONS.find((each) => each === address.split('/')[1]) ?? 'facts',
    item: isLost ? { ...last, form: undefined } : found,
    spot,
  };
}
