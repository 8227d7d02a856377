import type { ReactNode } from 'react';
import { nameOfLanguage } from '../../content/name-of-language.ts';
import { DEVICES_PATH, type DeviceReports, verdictOf } from '../../protocol/device-report.ts';
import type { FloorCard } from '../../protocol/floor.ts';
import type { Booking } from '../../protocol/floor-messages.ts';
import { useApi } from '../shell/api.ts';
import { useWords } from '../shell/language.ts';
import { isInUse, stateOf } from './card-state.ts';
import { WORDS } from './words.ts';

type Words = typeof WORDS.en;
type Mark = [tone: '' | 'good' | 'warn' | 'bad' | 'info', label: string | false | undefined];

/** The badges of one headset, the most pressing first. */
export function CardMarks({ card }: { card: FloorCard }): ReactNode {
  const words = useWords(WORDS);
  const report = useApi<DeviceReports>(DEVICES_PATH).data?.[card.id];
  const verdict = report ? verdictOf(report) : 'ready';
  const { marks } = words;
  const all: Mark[] = [
    ...card.alerts.map(({ kind }): Mark => ['bad', words.alerts.kinds[kind]]),
    ['bad', verdict === 'unfit' && marks.device.unfit],
    ['warn', card.needsCleaning && stateOf(card) !== 'cleaning' && marks.uncleaned],
    ['warn', card.hasStaleContent && marks.stale],
    ...(isInUse(card)
      ? visitMarks(card, words)
      : [['', verdict === 'limited' && marks.device.limited] as Mark]),
    ['info', card.booking ? `${marks.next} ${describe(card.booking, words)}` : undefined],
  ];
  return (
    <ul className="floor-marks">
      {all.map(
        ([tone, label]) =>
          label && (
            <li key={label} className={`badge ${tone}`}>
              {label}
            </li>
          ),
      )}
    </ul>
  );
}

function visitMarks({ status }: FloorCard, { marks, tiers }: Words): Mark[] {
  if (!status) return [];
  const { visit, text } = status;
  return [
    ['warn', status.isMuted && marks.muted],
    [text === 'read' ? 'good' : 'warn', text ? marks.text[text] : undefined],
    ['info', !!visit && visit.sharing !== 'hidden' && marks.sharing[visit.sharing]],
    ['', !!visit && nameOfLanguage(status.language)],
    ['', !!visit && tiers[visit.tier]],
    ['', visit?.audience === 'child' && marks.child],
    ['', visit?.accessible && marks.accessible],
  ];
}

function describe(booking: Booking, { marks, minutes }: Words): string {
  const parts = [
    booking.language && nameOfLanguage(booking.language),
    booking.audience && marks[booking.audience],
    booking.guardian && marks.guardian,
    booking.wantsSound !== undefined && (booking.wantsSound ? marks.sound : marks.captionsOnly),
    booking.accessible && marks.accessible,
    booking.returnCode && marks.returning,
    booking.minutes && minutes(booking.minutes),
  ];
  return parts.filter(Boolean).join(' · ');
}
