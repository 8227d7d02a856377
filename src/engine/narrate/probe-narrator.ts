import type { Pack } from '../../content/pack.ts';
import type { Part } from '../plan/brief.ts';
import type { Clock } from '../visit/clock.ts';
import { DEADLINES_MS, listenToModel } from './listen-to-model.ts';
import type { Narrator, WordingRequest } from './narrator.ts';
import { standardFor } from './standard-for.ts';

/** About as long as her usual answer takes to say, which is the time that a pick has. */
export const PICK_WITHIN_MS = 8000;

/** A turn like any other, made of the curator's words alone, so that it needs nobody's consent. */
export function sampleRequest(pack: Pack): WordingRequest {
  const [language = ''] = pack.persona.languages;
  const facts = pack.facts.filter(({ verbatim }) => !verbatim).slice(0, 3);
  const parts = facts.map(({ id }): Part => ({ kind: 'fact', id }));
  const words = facts[0]?.asks[language]?.[0] ?? '';
  return {
    packVersion: pack.version,
    language,
    audience: 'adult',
    stage: 'stranger',
    mood: 'calm',
    aim: 'explain',
    answers: true,
    parts: parts.slice(0, 1),
    opened: false,
    name: null,
    turns: [{ speaker: 'visitor', text: words }],
    memories: [],
    doubt: { about: 'question', words, options: parts.slice(1) },
  };
}

/**
 * Resolves if the narrator words a real brief, in time and to its end. Anything less would pass a service that
 * is reachable and yet declines, stalls or breaks off. What the gate makes of the words is no sign of health.
 */
export async function probeNarrator(
  pack: Pack,
  narrator: Narrator,
  clock: Clock,
  signal: AbortSignal,
): Promise<void> {
  const request = sampleRequest(pack);
  const listening = { clock, signal, withinMs: narrator.picks ? PICK_WITHIN_MS : DEADLINES_MS.first };
  const sentences = listenToModel(narrator, request, standardFor(pack, request), listening);
  while (!(await sentences.next()).done);
}
