import { findLine } from '../../content/lookup.ts';
import type { Variant } from '../../content/schema/line.ts';
import { placeholdersIn } from '../../content/template.ts';
import { wordingFor } from '../../content/wording.ts';
import type { Draft } from '../draft.ts';
import { draw } from '../random.ts';
import { holds } from '../rules/holds.ts';
import type { Move } from '../understand/move.ts';
import type { Part } from './brief.ts';
import type { Slots } from './slots.ts';

/** A name in every sentence sounds like a salesman. */
const BRIEFS_BETWEEN_NAMES = 5;
// Each is weighed against one earlier use of a variant.
const FITTED_BONUS = 0.5;
const NAME_BONUS = 1.25;

/** Picks the variant that she has used least, leaning to those that fit this visitor. */
export function linePart(draft: Draft, id: string, slots: Slots = {}, move?: Move): Part {
  const { pack, state } = draft;
  const variants = findLine(pack, id)?.variants ?? [];
  const uses = state.variantUses[id] ?? variants.map(() => 0);
  const isNameDue =
    state.namedInBrief === null || state.briefCount - state.namedInBrief >= BRIEFS_BETWEEN_NAMES;
  const usesName = (variant: Variant): boolean =>
    placeholdersIn(wordingFor(variant, state.settings.audience, state.language)).some(
      ({ name }) => name === 'name',
    );

  const ranked = variants
    .map((variant, index) => ({ index, when: variant.when, named: usesName(variant) }))
    .filter(({ when, named }) => (!named || state.name !== null) && holds(when ?? {}, pack, state, { move }))
    .map(({ index, when, named }) => {
      const bonus =
        (when ? FITTED_BONUS : 0) + (named ? (isNameDue || when?.named ? NAME_BONUS : -NAME_BONUS) : 0);
      return { index, named, cost: (uses[index] ?? 0) - bonus, tieBreak: draw(state) };
    })
    .sort((a, b) => a.cost - b.cost || a.tieBreak - b.tieBreak);

  const variant = ranked[0]?.index ?? 0;
  state.variantUses[id] = uses.with(variant, (uses[variant] ?? 0) + 1);
  if (ranked[0]?.named) state.namedInBrief = state.briefCount;
  return { kind: 'line', id, variant, slots };
}
