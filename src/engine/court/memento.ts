import { findLine } from '../../content/lookup.ts';
import type { Pack } from '../../content/pack.ts';
import type { Text } from '../../content/schema/scalars.ts';
import { placeholdersIn } from '../../content/template.ts';
import { wordingFor } from '../../content/wording.ts';
import { curatorSentences } from '../narrate/curator-text.ts';
import type { State, TextId } from '../state.ts';
import { sealsOf, titleSealOf, waresHeld } from './holdings.ts';
import { seasonalOf } from './switches.ts';

/** What court life leaves on the keepsake. */
export interface Memento {
  /** In the order earned, those of earlier visits included. `emblem` is one to four Chinese characters. */
  seals: { id: string; name: Text; emblem: string; for: Text; title: Text | null }[];
  title: Text | null;
  paper: { id: string; name: Text; colour: string } | null;
  /** The season's words, to head the visitor's letter. */
  letterOpening: Text | null;
  /** The recollections of this visit, in the order told. */
  stories: TextId[];
  /** Her farewell in the curator's words, in the visit's language. It names the visitor only if `texts` do. */
  partingWords: string;
}

export function mementoOf(pack: Pack, state: State, texts: readonly (string | undefined)[]): Memento {
  const paper = waresHeld(pack, state).findLast(({ kind }) => kind === 'paper');
  return {
    seals: sealsOf(pack, state).map((seal) => ({ ...seal, title: seal.title ?? null })),
    title: titleSealOf(pack, state)?.title ?? null,
    paper: paper ? { id: paper.id, name: paper.name, colour: paper.colour } : null,
    letterOpening: seasonalOf(pack, state.settings)?.letterOpening ?? null,
    stories: state.stories,
    partingWords: partingWords(pack, state, (state.name !== null && texts[state.name]) || null),
  };
}

function partingWords(pack: Pack, { parting, language, settings }: State, name: string | null): string {
  const { audience } = settings;
  const variants = findLine(pack, 'farewell')?.variants ?? [];
  const placeholders = variants.map((each) => placeholdersIn(wordingFor(each, audience, language)));
  const plain = variants.findIndex(({ when }, index) => !when && placeholders[index]?.length === 0);
  const canBeFilled =
    parting?.kind === 'line' && !placeholders[parting.variant]?.some((each) => each.name === 'name' && !name);
  const part = canBeFilled
    ? parting
    : { kind: 'line' as const, id: 'farewell', variant: Math.max(0, plain), slots: {} };
  return curatorSentences(pack, [part], { language, audience, name }).join(' ');
}
