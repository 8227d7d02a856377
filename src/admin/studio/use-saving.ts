import { useState } from 'react';
import { REVIEW_PATH } from '../../protocol/review.ts';
import { type Retired, type Saved, STUDIO_PATH } from '../../protocol/studio.ts';
import { send } from '../shell/api.ts';
import { useAction } from '../shell/use-action.ts';
import { type UnsavedFile, unsaved } from './unsaved.ts';
import { refreshDraft } from './use-draft.ts';

export type Clash = Extract<Saved, { outcome: 'clash' }> & { path: string; file: UnsavedFile };

export interface Saving {
  /** Resolves with whether everything typed is now in the draft. `insistOn` is the clash that the curator overrules. */
  save(insistOn?: Clash): Promise<boolean>;
  isBusy: boolean;
  error: Error | undefined;
  clash: Clash | undefined;
  dropClash(): void;
  /** By the latest save. */
  retired: Retired;
}

export function useSaving(): Saving {
  const { run, isBusy, error } = useAction();
  const [clash, setClash] = useState<Clash>();
  const [retired, setRetired] = useState<Retired>({ approvals: [], recordings: [] });

  async function saveAll(insistOn: Clash | undefined): Promise<void> {
    const all: Retired = { approvals: [], recordings: [] };
    for (const [path, file] of unsaved.flush()) {
      if (file.fault) continue;
      const overrules = insistOn?.path === path ? { overrules: insistOn.theirs } : {};
      const edit = { path, base: file.base, text: file.text, ...overrules };
      const saved = await send<Saved>('POST', `${STUDIO_PATH}/save`, edit);
      if (saved.outcome === 'clash') return setClash({ ...saved, path, file });
      for (const answered of file.answers ?? [])
        await send('POST', `${REVIEW_PATH}/settle`, { ...answered, outcome: 'written' });
      await refreshDraft();
      // Whatever was typed meanwhile is a change to the text that was just sent.
      const latest = unsaved.files.get(path);
      unsaved.put(path, latest && latest !== file ? { ...latest, base: file.text, answers: [] } : undefined);
      all.approvals.push(...saved.retired.approvals);
      all.recordings.push(...saved.retired.recordings);
      setRetired({ ...all });
    }
  }

  async function save(insistOn?: Clash): Promise<boolean> {
    setClash(undefined);
    return (await run(() => saveAll(insistOn))) && unsaved.files.size === 0;
  }
  return { save, isBusy, error, clash, dropClash: () => setClash(undefined), retired };
}
