import type { ReactNode } from 'react';
import type { FloorCard } from '../../protocol/floor.ts';
import { Dialog } from '../shell/dialog.tsx';
import { useWords } from '../shell/language.ts';
import { CardBody } from './card-body.tsx';
import { CardButtons } from './card-buttons.tsx';
import { CardMarks } from './card-marks.tsx';
import { CardSignals } from './card-signals.tsx';
import { stateOf } from './card-state.ts';
import type { Open } from './opening.ts';
import type { Floor } from './use-floor.ts';
import { WORDS } from './words.ts';

interface Props {
  card: FloorCard;
  floor: Floor;
  open: Open;
  onClose(): void;
}

/** One headset, with everything that its card had no room for. */
export function ControlsDialog({ card, floor: { gallery, nowMs }, open, onClose }: Props): ReactNode {
  const words = useWords(WORDS);
  const state = stateOf(card);
  return (
    <Dialog title={words.headset(card.name)} className="floor-dialog" onClose={onClose}>
      <div className="floor-detail" data-state={state}>
        <div className="row spread">
          <span className="floor-state">{words.states[state]}</span>
          <CardSignals card={card} />
        </div>
        <CardBody card={card} gallery={gallery} nowMs={nowMs} />
        <CardMarks card={card} />
        {card.hasStaleContent && <small>{words.staleHint}</small>}
        <CardButtons card={card} gallery={gallery} open={open} />
      </div>
    </Dialog>
  );
}
