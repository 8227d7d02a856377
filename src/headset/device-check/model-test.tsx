import { type ReactNode, useState } from 'react';
import { ModelTrial } from './model-trial.ts';
import type { Findings } from './stored-findings.ts';
import type { TestProps } from './test-props.ts';

/** It takes two presses, since a headset opens only straight after one, and the download is long. */
export function ModelTest({ station, hasHeadset, words, isBusy, run }: TestProps): ReactNode {
  const [trial] = useState(() => new ModelTrial());
  const [share, setShare] = useState<number>();

  async function step(): Promise<Findings> {
    try {
      const model = await (trial.next === 'time' ? trial.time(station, hasHeadset) : trial.load(setShare));
      return model ? { model } : {};
    } finally {
      setShare(undefined);
    }
  }

  return (
    <>
      <button type="button" disabled={isBusy} onClick={() => run(step)}>
        {words.model[trial.next]}
      </button>
      {share !== undefined && (
        <label className="progress">
          {words.model.loading}
          <progress value={share} />
        </label>
      )}
    </>
  );
}
