import type { ComponentProps, ReactNode } from 'react';
import { Dialog } from './dialog.tsx';
import { Failure } from './failure.tsx';
import { onSubmit } from './on-submit.ts';
import { useAction } from './use-action.ts';

interface Props extends Pick<ComponentProps<typeof Failure>, 'refusals'> {
  title: string;
  /** The words on its one button. */
  verb: string;
  isDangerous?: boolean;
  /** The dialog closes once this has succeeded, and shows why if it has not. */
  act(fields: Partial<Record<string, string>>): Promise<unknown>;
  onClose(): void;
  children: ReactNode;
}

export function FormDialog({ title, verb, isDangerous, act, onClose, refusals, children }: Props): ReactNode {
  const { run, isBusy, error } = useAction();
  return (
    <Dialog title={title} onClose={onClose}>
      <form className="stack" onSubmit={onSubmit((fields) => run(() => act(fields).then(onClose)))}>
        {children}
        <Failure error={error} refusals={refusals} />
        <button type="submit" className={isDangerous ? 'danger' : 'primary'} disabled={isBusy}>
          {verb}
        </button>
      </form>
    </Dialog>
  );
}
