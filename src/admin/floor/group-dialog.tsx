import { type ReactNode, useState } from 'react';
import type { FloorCard } from '../../protocol/floor.ts';
import { Dialog } from '../shell/dialog.tsx';
import { Failure } from '../shell/failure.tsx';
import { useWords } from '../shell/language.ts';
import { useAction } from '../shell/use-action.ts';
import { isInUse, stateOf } from './card-state.ts';
import { changeGallery, command } from './orders.ts';
import { Tick } from './tick.tsx';
import type { Floor } from './use-floor.ts';
import { WORDS } from './words.ts';

export function GroupDialog({ floor, onClose }: { floor: Floor; onClose(): void }): ReactNode {
  const { group: words, gallery, states, refusals } = useWords(WORDS);
  const { run, isBusy, error } = useAction();
  const [picked, setPicked] = useState<Record<number, boolean>>({});
  const candidates = floor.cards.filter((card) => ['free', 'arriving', 'ready'].includes(stateOf(card)));
  // Once some are on heads, those still on the shelf are not of the group.
  const areSomeWorn = candidates.some(isInUse);
  const isPicked = (card: FloorCard): boolean => picked[card.id] ?? (isInUse(card) || !areSomeWorn);
  const group = candidates.filter(isPicked).map(({ id }) => id);
  const start = async (): Promise<void> => {
    await command(group, { kind: 'start-now' });
    if (floor.gallery.holdsForGroup) await changeGallery({ holdsForGroup: false });
    onClose();
  };
  return (
    <Dialog title={gallery.group} className="floor-dialog" onClose={onClose}>
      <div className="stack">
        <Tick
          isOn={floor.gallery.holdsForGroup}
          onChange={(holdsForGroup) => run(() => changeGallery({ holdsForGroup }))}
        >
          {words.hold}
        </Tick>
        <div className="floor-group">
          {candidates.map((card) => (
            <Tick
              key={card.id}
              isOn={isPicked(card)}
              onChange={(isOn) => setPicked({ ...picked, [card.id]: isOn })}
            >
              <span>
                <b>{card.name}</b> <small>{states[stateOf(card)]}</small>
              </span>
            </Tick>
          ))}
        </div>
        <p className="muted">{candidates.length > 0 ? words.lead : words.none}</p>
        <Failure error={error} refusals={refusals} />
        <div className="floor-answers">
          <button
            type="button"
            className="primary"
            disabled={isBusy || group.length === 0}
            onClick={() => run(start)}
          >
            {words.start(group.length)}
          </button>
        </div>
      </div>
    </Dialog>
  );
}
