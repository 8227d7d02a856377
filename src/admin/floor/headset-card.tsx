import { memo, type ReactNode, useId } from 'react';
import type { FloorCard, FloorGallery } from '../../protocol/floor.ts';
import { useWords } from '../shell/language.ts';
import { CardBody } from './card-body.tsx';
import { CardButtons } from './card-buttons.tsx';
import { CardMarks } from './card-marks.tsx';
import { CardSignals } from './card-signals.tsx';
import { stateOf } from './card-state.ts';
import type { Open } from './opening.ts';
import { WORDS } from './words.ts';

/** A few headsets have all their controls on their cards, and many have one each. */
export type Density = 'roomy' | 'usual' | 'tight';
const BUTTONS: Record<Density, number | undefined> = { roomy: undefined, usual: 2, tight: 1 };

interface Props {
  card: FloorCard;
  gallery: FloorGallery;
  nowMs: number;
  density: Density;
  open: Open;
}

export const HeadsetCard = memo(function HeadsetCard({
  card,
  gallery,
  nowMs,
  density,
  open,
}: Props): ReactNode {
  const words = useWords(WORDS);
  const nameId = useId();
  const state = stateOf(card);
  return (
    <article
      className="card floor-card"
      data-state={state}
      data-alert={card.alerts.length > 0}
      aria-labelledby={nameId}
    >
      <header>
        <h2 id={nameId}>{card.name}</h2>
        <span className="floor-state">{words.states[state]}</span>
        <CardSignals card={card} />
      </header>
      <CardBody card={card} gallery={gallery} nowMs={nowMs} />
      <CardMarks card={card} />
      <CardButtons card={card} gallery={gallery} most={BUTTONS[density]} open={open} />
    </article>
  );
});
