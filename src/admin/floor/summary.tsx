import type { ReactNode } from 'react';
import { useWords } from '../shell/language.ts';
import { useTimeFormat } from '../shell/use-gallery-settings.ts';
import { type CardState, freeAtMs, isInUse, stateOf } from './card-state.ts';
import type { Floor } from './use-floor.ts';
import { WORDS } from './words.ts';

/** What to tell the queue. */
export function Summary({ floor: { cards, nowMs } }: { floor: Floor }): ReactNode {
  const words = useWords(WORDS).summary;
  const timeOf = useTimeFormat({ timeStyle: 'short', hourCycle: 'h23' });
  const count = (...states: CardState[]): number =>
    cards.filter((card) => states.includes(stateOf(card))).length;
  const inUse = cards.filter(isInUse);
  const freeMs = Math.min(...inUse.flatMap((card) => freeAtMs(card, nowMs) ?? []));
  const counts = [
    ['visiting', inUse.length, words.inUse],
    ['free', count('free', 'asleep'), words.free],
    ['cleaning', count('cleaning'), words.cleaning],
    ['off', count('off', 'door'), words.away],
  ] as const;
  return (
    <ul className="floor-summary">
      {counts.map(
        ([state, number, say]) =>
          number > 0 && (
            <li key={state} data-state={state}>
              {say(number)}
            </li>
          ),
      )}
      {count('free', 'asleep') === 0 && Number.isFinite(freeMs) && <li>{words.nextFree(timeOf(freeMs))}</li>}
    </ul>
  );
}
