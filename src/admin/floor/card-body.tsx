import type { ReactNode } from 'react';
import type { FloorCard, FloorGallery } from '../../protocol/floor.ts';
import { useLanguage, useWords } from '../shell/language.ts';
import { useTimeFormat } from '../shell/use-gallery-settings.ts';
import { activityName } from './activity-name.ts';
import { CaptionText } from './caption-text.tsx';
import { freeAtMs, isInUse, stateOf } from './card-state.ts';
import { WORDS } from './words.ts';

interface Props {
  card: FloorCard;
  gallery: FloorGallery;
  nowMs: number;
}

/** Where a visit has got to, or else what the attendant should do. */
export function CardBody({ card, gallery, nowMs }: Props): ReactNode {
  const words = useWords(WORDS);
  const language = useLanguage();
  const timeOf = useTimeFormat({ timeStyle: 'short', hourCycle: 'h23' });
  const visit = card.status?.visit;
  const freeMs = freeAtMs(card, nowMs);
  if (!card.status || !visit || freeMs === undefined || !isInUse(card)) {
    const hints: Partial<Record<string, string>> = words.hints;
    return <p className="floor-hint">{hints[stateOf(card)]}</p>;
  }
  const { lesson, phase, lengthS, caption } = visit;
  const leftS = Math.min(lengthS, (freeMs - nowMs) / 1000);
  return (
    <>
      <p className="floor-doing">
        {lesson ? activityName(gallery, lesson.activity, language) : words.phases[phase]}
        {lesson && <small> · {words.steps[lesson.step]}</small>}
      </p>
      <div className="floor-time">
        <progress aria-hidden max={lengthS} value={lengthS - leftS} />
        <b>{words.left(Math.ceil(leftS / 60))}</b>
        <small>{words.freeBy(timeOf(freeMs))}</small>
      </div>
      <p className="floor-caption">
        {caption && <CaptionText caption={caption} language={card.status.language} />}
      </p>
    </>
  );
}
