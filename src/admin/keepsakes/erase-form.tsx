import { Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { STAFF_KEEPSAKES_PATH } from '../../protocol/keepsake-desk.ts';
import { send } from '../shell/api.ts';
import { Dialog } from '../shell/dialog.tsx';
import { Failure } from '../shell/failure.tsx';
import { useWords } from '../shell/language.ts';
import { onSubmit } from '../shell/on-submit.ts';
import { useAction } from '../shell/use-action.ts';
import { WORDS } from './words.ts';

/** For a visitor who asks that all of theirs be deleted. */
export function EraseForm(): ReactNode {
  const words = useWords(WORDS).erase;
  const [code, setCode] = useState('');
  const [isAsking, setAsking] = useState(false);
  const [erasedVisits, setErasedVisits] = useState<number | null>(null);
  const { run, isBusy, error } = useAction();

  async function erase(): Promise<void> {
    setAsking(false);
    setErasedVisits(null);
    const { visits } = await send<{ visits: number }>('POST', `${STAFF_KEEPSAKES_PATH}/erase`, { code });
    setErasedVisits(visits);
    setCode('');
  }

  return (
    <section className="card stack">
      <h2>{words.title}</h2>
      <form className="row keepsakes-erase" onSubmit={onSubmit(() => setAsking(true))}>
        <label className="field">
          {words.code}
          <input
            value={code}
            onChange={(event) => setCode(event.target.value)}
            required
            maxLength={24}
            autoCapitalize="characters"
            autoComplete="off"
            spellCheck={false}
          />
        </label>
        <button type="submit" disabled={isBusy}>
          <Trash2 aria-hidden />
          {words.ask}
        </button>
      </form>
      <Failure error={error} refusals={words.refusals} />
      {erasedVisits !== null && (
        <p className="notice good" role="status">
          {words.done(erasedVisits)}
        </p>
      )}
      {isAsking && (
        <Dialog title={words.title} onClose={() => setAsking(false)}>
          <div className="stack">
            <p>{words.warning}</p>
            <button type="button" className="danger" onClick={() => run(erase)}>
              {words.confirm(code.toUpperCase())}
            </button>
          </div>
        </Dialog>
      )}
    </section>
  );
}
