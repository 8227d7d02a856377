import {
  Cast,
  Crosshair,
  DoorOpen,
  Ellipsis,
  Eye,
  FastForward,
  Languages,
  type LucideIcon,
  MessageSquareText,
  Pause,
  Play,
  QrCode,
  RotateCcw,
  SkipForward,
  Sparkles,
  UserRoundCog,
  UserRoundPlus,
  Volume2,
  VolumeX,
} from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useLocation } from 'wouter';
import { nameOfLanguage } from '../../content/name-of-language.ts';
import type { FloorCard, FloorGallery } from '../../protocol/floor.ts';
import type { PlainCommand } from '../../protocol/floor-messages.ts';
import { Failure } from '../shell/failure.tsx';
import { useWords } from '../shell/language.ts';
import { useAction } from '../shell/use-action.ts';
import { type Control, controlsFor } from './controls-for.ts';
import type { Open } from './opening.ts';
import { command, markCleaned } from './orders.ts';
import { WORDS } from './words.ts';

const ICONS: Record<Control, LucideIcon> = {
  cleaned: Sparkles,
  book: UserRoundCog,
  bookNext: UserRoundCog,
  start: Play,
  'start-now': FastForward,
  pause: Pause,
  resume: Play,
  mute: VolumeX,
  unmute: Volume2,
  skip: SkipForward,
  rewind: RotateCcw,
  recentre: Crosshair,
  end: DoorOpen,
  next: UserRoundPlus,
  text: MessageSquareText,
  mirror: Cast,
  keepsake: QrCode,
  'ask-to-share': Eye,
};

interface Props {
  card: FloorCard;
  gallery: FloorGallery;
  /** How many to show before "More". Left out, all of them. */
  most?: number;
  open: Open;
}

/** What can be done to one headset just now, the likeliest first. */
export function CardButtons({ card, gallery, most, open }: Props): ReactNode {
  const words = useWords(WORDS);
  const { run, error } = useAction();
  const [, navigate] = useLocation();
  /** The visit that one more press would cut off. */
  const [doomed, setDoomed] = useState<string>();
  const { id, status } = card;
  const tell = (kind: PlainCommand): Promise<void> => command([id], { kind });
  const isDoomed = doomed !== undefined && doomed === status?.visit?.id;

  function press(control: Control): unknown {
    setDoomed(undefined);
    if (control === 'book' || control === 'bookNext') return open({ dialog: 'booking', headset: id });
    if (control === 'text') return open({ dialog: 'text', headset: id });
    if (control === 'mirror') return navigate(`/mirror/${id}`);
    if (control === 'keepsake') return open({ dialog: 'keepsake', visit: status?.lastVisit ?? '' });
    if (control === 'next' && status?.visit && !isDoomed) return setDoomed(status.visit.id);
    if (control !== 'cleaned') return run(() => tell(control));
    // The farewell may still be showing, in the last visitor's language.
    const resets = card.connection === 'live' && status?.stage === 'waiting';
    return run(() => Promise.all([markCleaned(id), resets && tell('next')]));
  }

  const otherLanguages =
    most === undefined && card.connection === 'live' && status?.visit
      ? gallery.languages.filter((language) => language !== status.language)
      : [];
  return (
    <>
      <div className={most === undefined ? 'floor-buttons all' : 'floor-buttons'}>
        {controlsFor(card, gallery)
          .slice(0, most)
          .map((control) => {
            const Icon = ICONS[control];
            const asksAgain = control === 'next' && isDoomed;
            const isDue = ['cleaned', 'resume', 'unmute'].includes(control);
            return (
              <button
                // A toggle stays the same button, so that the keyboard's focus stays on it.
                key={control.replace('resume', 'pause').replace('unmute', 'mute')}
                type="button"
                className={(asksAgain && 'danger') || (isDue ? 'primary' : undefined)}
                onClick={() => press(control)}
                onBlur={() => setDoomed(undefined)}
              >
                <Icon aria-hidden />
                {words.actions[asksAgain ? 'nextSure' : control]}
              </button>
            );
          })}
        {otherLanguages.map((language) => (
          <button
            key={language}
            type="button"
            lang={language}
            onClick={() => run(() => command([id], { kind: 'language', language }))}
          >
            <Languages aria-hidden />
            {nameOfLanguage(language)}
          </button>
        ))}
        {most !== undefined && (
          <button
            type="button"
            className="floor-more"
            aria-label={`${words.actions.more}: ${card.name}`}
            onClick={() => open({ dialog: 'controls', headset: id })}
          >
            <Ellipsis aria-hidden />
          </button>
        )}
      </div>
      <Failure error={error} refusals={words.refusals} />
    </>
  );
}
