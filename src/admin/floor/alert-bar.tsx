import './alert-bar.css';
import { BellRing } from 'lucide-react';
import { type ReactNode, useEffect } from 'react';
import type { FloorAlert } from '../../protocol/floor-messages.ts';
import { Failure } from '../shell/failure.tsx';
import { useWords } from '../shell/language.ts';
import { useAction } from '../shell/use-action.ts';
import { chime } from './chime.ts';
import { acknowledge } from './orders.ts';
import type { Floor } from './use-floor.ts';
import { WORDS } from './words.ts';

const BY_URGENCY: FloorAlert[] = ['distress', 'help', 'stuck', 'quiet', 'rudeness'];
/** A call that the visitor made, or one for their sake, rings again until somebody answers. */
const RINGS_AGAIN: FloorAlert[] = ['distress', 'help'];
const RING_EVERY_MS = 20_000;

/** Every open alert. It floats at the foot of the page, so that no card moves under a finger. */
export function AlertBar({ floor: { cards, nowMs } }: { floor: Floor }): ReactNode {
  const { alerts: words, headset } = useWords(WORDS);
  const { run, error } = useAction();
  const alerts = cards
    .flatMap((card) => card.alerts.map((alert) => ({ ...alert, card })))
    .sort((a, b) => BY_URGENCY.indexOf(a.kind) - BY_URGENCY.indexOf(b.kind) || a.atMs - b.atMs);
  const latestMs = Math.max(0, ...alerts.map(({ atMs }) => atMs));
  const isUrgent = alerts.some(({ kind }) => RINGS_AGAIN.includes(kind));
  useEffect(() => {
    if (latestMs > 0) chime();
    const ringing = isUrgent ? setInterval(chime, RING_EVERY_MS) : undefined;
    return () => clearInterval(ringing);
  }, [latestMs, isUrgent]);

  return (
    <section
      className="floor-alerts"
      aria-label={words.label}
      aria-live="assertive"
      aria-relevant="additions"
    >
      <Failure error={error} />
      {alerts.map(({ id, kind, atMs, card }) => (
        <div key={`${card.id} ${id}`} data-urgent={RINGS_AGAIN.includes(kind)}>
          <BellRing aria-hidden />
          <p>
            <b>
              {headset(card.name)} · {words.kinds[kind]}
            </b>
            <span aria-live="off">{words.ago(Math.floor((nowMs - atMs) / 60_000))}</span>
          </p>
          <button type="button" onClick={() => run(() => acknowledge(card.id, id))}>
            {words.acknowledge}
          </button>
        </div>
      ))}
    </section>
  );
}
