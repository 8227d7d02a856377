import { X } from 'lucide-react';
import { type ReactNode, useEffect, useId, useRef } from 'react';
import { useWords } from './language.ts';
import { WORDS } from './words.ts';

interface Props {
  title: string;
  onClose(): void;
  className?: string;
  children: ReactNode;
}

/** Modal for as long as it is rendered. */
export function Dialog({ title, onClose, className, children }: Props): ReactNode {
  const words = useWords(WORDS);
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog ref={dialog} className={className} aria-labelledby={titleId} onClose={onClose}>
      <div className="row spread dialog-head">
        <h2 id={titleId}>{title}</h2>
        <button
          type="button"
          className="quiet"
          aria-label={words.close}
          onClick={() => dialog.current?.close()}
        >
          <X aria-hidden />
        </button>
      </div>
      {children}
    </dialog>
  );
}
