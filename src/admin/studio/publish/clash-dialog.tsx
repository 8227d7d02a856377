import type { ReactNode } from 'react';
import { Dialog } from '../../shell/dialog.tsx';
import { useWords } from '../../shell/language.ts';
import { unsaved } from '../unsaved.ts';
import { refreshDraft } from '../use-draft.ts';
import type { Clash, Saving } from '../use-saving.ts';
import { FileDiff } from './file-diff.tsx';
import { WORDS } from './words.ts';

/** Two people have changed the same lines. Neither change is lost until this one has seen both. */
export function ClashDialog({ clash, saving }: { clash: Clash; saving: Saving }): ReactNode {
  const words = useWords(WORDS).clash;
  const { path, file, theirs, editors } = clash;
  async function giveWay(): Promise<void> {
    await refreshDraft();
    unsaved.put(path, undefined);
    saving.dropClash();
  }
  return (
    <Dialog title={words.title} className="studio-dialog" onClose={saving.dropClash}>
      <div className="stack">
        <p>{words.lead}</p>
        <h3>{editors.length > 0 ? words.theirs(editors.join(', ')) : words.onDisk}</h3>
        <FileDiff path={path} before={file.base} after={theirs} />
        <h3>{words.mine}</h3>
        <FileDiff path={path} before={file.base} after={file.text} />
      </div>
      <div className="row studio-dialog-foot">
        <span className="studio-gap" />
        <button type="button" onClick={giveWay}>
          {words.giveWay}
        </button>
        <button type="button" className="danger" onClick={() => saving.save(clash)}>
          {words.insist}
        </button>
      </div>
    </Dialog>
  );
}
