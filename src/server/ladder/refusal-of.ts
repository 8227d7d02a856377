import { findFact, findLine } from '../../content/lookup.ts';
import type { Pack } from '../../content/pack.ts';
import type { WordingRequest } from '../../engine/narrate/narrator.ts';
import type { Part } from '../../engine/plan/brief.ts';
import { deliveryOf, factsOf } from '../../engine/plan/part-content.ts';

/** Why a request may not go to a model, if it may not. Only this pack's own lines are ever worded. */
export function refusalOf(pack: Pack, request: WordingRequest): string | undefined {
  const exists = (part: Part): boolean =>
    part.kind === 'line'
      ? !!findLine(pack, part.id)?.variants[part.variant]
      : part.kind === 'fact' && !!findFact(pack, part.id);
  if (!pack.persona.languages.includes(request.language)) return 'she does not have that language';
  if (![...request.parts, ...(request.doubt?.options ?? [])].every(exists))
    return 'the content has no such line';
  if (factsOf(pack, request.parts).some((id) => request.retracted?.includes(id)))
    return 'that fact is withdrawn';
  return deliveryOf(pack, request.parts).verbatim ? 'that line is spoken as written' : undefined;
}
