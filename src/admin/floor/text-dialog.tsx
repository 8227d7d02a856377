import type { ReactNode } from 'react';
import { nameOfLanguage } from '../../content/name-of-language.ts';
import type { FloorCard } from '../../protocol/floor.ts';
import { type Command, FLOOR_LIMITS, STOCK_TEXTS } from '../../protocol/floor-messages.ts';
import { Dialog } from '../shell/dialog.tsx';
import { Failure } from '../shell/failure.tsx';
import { useWords } from '../shell/language.ts';
import { onSubmit } from '../shell/on-submit.ts';
import { useAction } from '../shell/use-action.ts';
import { command } from './orders.ts';
import { WORDS } from './words.ts';

export function TextDialog({ card, onClose }: { card: FloorCard; onClose(): void }): ReactNode {
  const { text: words, headset, refusals } = useWords(WORDS);
  const { run, error } = useAction();
  const tell = (text: Command): Promise<boolean> => run(() => command([card.id], text).then(onClose));
  return (
    <Dialog title={words.title(headset(card.name))} className="floor-dialog" onClose={onClose}>
      <form className="stack" onSubmit={onSubmit(({ text = '' }) => tell({ kind: 'text', text }))}>
        {card.status && <p className="muted">{words.lead(nameOfLanguage(card.status.language))}</p>}
        <div className="floor-stock">
          {STOCK_TEXTS.map((text) => (
            <button key={text} type="button" onClick={() => tell({ kind: 'stock-text', text })}>
              {words.stock[text]}
            </button>
          ))}
        </div>
        <label className="field">
          {words.own}
          <input
            name="text"
            required
            pattern=".*\S.*"
            maxLength={FLOOR_LIMITS.textLength}
            autoComplete="off"
          />
        </label>
        <Failure error={error} refusals={refusals} />
        <div className="floor-answers">
          <button type="submit" className="primary">
            {words.send}
          </button>
        </div>
      </form>
    </Dialog>
  );
}
