import { useState } from 'react';

export interface Action {
  /** Resolves with whether the work succeeded. */
  run(work: () => Promise<unknown>): Promise<boolean>;
  isBusy: boolean;
  error: Error | undefined;
}

/** The state of what a button or a form set going. */
export function useAction(): Action {
  const [state, setState] = useState<Omit<Action, 'run'>>({ isBusy: false, error: undefined });
  async function run(work: () => Promise<unknown>): Promise<boolean> {
    setState({ isBusy: true, error: undefined });
    const error = await work().then(
      () => undefined,
      (failure: Error) => failure,
    );
    setState({ isBusy: false, error });
    return error === undefined;
  }
  return { run, ...state };
}
