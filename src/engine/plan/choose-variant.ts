import { findLine } from '../../content/lookup.ts';
import type { OptionalSituation } from '../../content/schema/situations.ts';
import { placeholdersIn } from '../../content/template.ts';
import { wordingFor } from '../../content/wording.ts';
import { courtSlots } from '../court/court-slots.ts';
import type { Draft } from '../draft.ts';
import { draw } from '../random.ts';
import { holds, type Occasion } from '../rules/holds.ts';
import type { Part } from './brief.ts';
import type { Slots } from './slots.ts';

/** A name in every sentence sounds like a salesman. */
const BRIEFS_BETWEEN_NAMES = 5;
// Each is weighed against one earlier use of a variant.
const FITTED_BONUS = 0.5;
const NAME_BONUS = 1.25;
const TITLE_BONUS = 2;

/** Picks the variant that she has used least, leaning to those that fit this visitor. */
export function linePart(draft: Draft, id: string, slots: Slots = {}, occasion: Occasion = {}): Part {
  const { pack, state } = draft;
  const script = findLine(pack, id);
  const variants = script?.variants ?? [];
  const uses = state.variantUses[id] ?? variants.map(() => 0);
  const isNameDue =
    state.namedInBrief === null || state.briefCount - state.namedInBrief >= BRIEFS_BETWEEN_NAMES;
  const ofCourt = Object.entries(courtSlots(pack, state, occasion));
  const lacking = [...ofCourt, ['name', state.name ?? undefined]].flatMap(([blank, value]) =>
    value === undefined ? [blank] : [],
  );

  const fitting = variants
    .map((variant, index) => {
      const template = wordingFor(variant, state.settings.audience, state.language);
      return { index, when: variant.when, blanks: placeholdersIn(template).map(({ name }) => name) };
    })
    .filter(({ blanks }) => !blanks.some((blank) => lacking.includes(blank)))
    .filter(({ when }) => holds(when ?? {}, pack, state, occasion));
  const [best] = (script?.inOrder ? fitting.slice(0, 1) : fitting)
    .map(({ index, when, blanks }) => {
      const named = blanks.includes('name');
      const bonus =
        (when ? FITTED_BONUS : 0) +
        (named ? (isNameDue || when?.named ? NAME_BONUS : -NAME_BONUS) : 0) +
        (blanks.includes('title') ? TITLE_BONUS / (1 + (uses[index] ?? 0)) : 0);
      return { index, named, blanks, cost: (uses[index] ?? 0) - bonus, tieBreak: draw(state) };
    })
    .sort((a, b) => a.cost - b.cost || a.tieBreak - b.tieBreak);

  const variant = best?.index ?? 0;
  state.variantUses[id] = uses.with(variant, (uses[variant] ?? 0) + 1);
  if (best?.named) state.namedInBrief = state.briefCount;
  const used = ofCourt.filter(([blank]) => best?.blanks.includes(blank));
  return { kind: 'line', id, variant, slots: { ...slots, ...Object.fromEntries(used) } };
}

/** Undefined if the persona does without the line. */
export function optionalLine(draft: Draft, id: OptionalSituation, slots?: Slots): Part[] | undefined {
  return findLine(draft.pack, id) && [linePart(draft, id, slots)];
}
