import { type ReactNode, useState } from 'react';
import { useWords } from './language.ts';
import { troubleOf } from './request.ts';

interface Action {
  run(work: () => Promise<unknown>): void;
  isBusy: boolean;
  /** Says what went wrong with the last try, if anything did. */
  alert: ReactNode;
}

/** Runs what a button does, one thing at a time. */
export function useAction(): Action {
  const { trouble: words } = useWords();
  const [isBusy, setBusy] = useState(false);
  const [trouble, setTrouble] = useState<ReturnType<typeof troubleOf> | null>(null);
  return {
    run(work): void {
      if (isBusy) return;
      setBusy(true);
      setTrouble(null);
      work()
        .catch((error: unknown) => setTrouble(troubleOf(error)))
        .finally(() => setBusy(false));
    },
    isBusy,
    alert: trouble && (
      <p className="trouble" role="alert" data-live>
        {words[trouble]}
      </p>
    ),
  };
}
