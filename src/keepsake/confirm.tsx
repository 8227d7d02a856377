import { type ReactNode, useId, useRef } from 'react';
import { useWords } from './language.ts';
import { useAction } from './use-action.tsx';

interface ConfirmProps {
  label: string;
  warning: string;
  act(): Promise<void>;
}

/** A button for what cannot be undone, which asks first. */
export function Confirm({ label, warning, act }: ConfirmProps): ReactNode {
  const words = useWords().confirm;
  const dialog = useRef<HTMLDialogElement>(null);
  const warningId = useId();
  const { run, isBusy, alert } = useAction();
  return (
    <div data-live>
      <button type="button" className="quiet" onClick={() => dialog.current?.showModal()}>
        {label}
      </button>
      <dialog ref={dialog} aria-label={label} aria-describedby={warningId}>
        <p id={warningId}>{warning}</p>
        {alert}
        <div className="buttons">
          <button type="button" onClick={() => dialog.current?.close()}>
            {words.keep}
          </button>
          <button type="button" className="main" aria-busy={isBusy} onClick={() => run(act)}>
            {words.erase}
          </button>
        </div>
      </dialog>
    </div>
  );
}
