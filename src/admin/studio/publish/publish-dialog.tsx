import { CircleCheck } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { QuickCheck } from '../../../protocol/quick-check.ts';
import { type Preview, type Published, STUDIO_PATH } from '../../../protocol/studio.ts';
import { send, useApi } from '../../shell/api.ts';
import { Dialog } from '../../shell/dialog.tsx';
import { Failure } from '../../shell/failure.tsx';
import { useWords } from '../../shell/language.ts';
import { onSubmit } from '../../shell/on-submit.ts';
import { useAction } from '../../shell/use-action.ts';
import { ProblemList } from '../problem-list.tsx';
import { refreshDraft, useDraft } from '../use-draft.ts';
import { WORDS as STUDIO_WORDS } from '../words.ts';
import { Comparison } from './comparison.tsx';
import { FileDiff } from './file-diff.tsx';
import { WORDS } from './words.ts';

const ONCE = { revalidateOnFocus: false, shouldRetryOnError: false };

export function PublishDialog({ onClose }: { onClose(): void }): ReactNode {
  const words = useWords(WORDS).publish;
  const { refusals } = useWords(STUDIO_WORDS);
  const { status } = useDraft();
  const { run, isBusy, error } = useAction();
  const [published, setPublished] = useState<Published>();
  // The query only makes the page ask again when the draft or its clashes change.
  const query = `?of=${status.revision}${status.changes.filter(({ clashes }) => clashes).length}`;
  const { data: preview, error: previewError } = useApi<Preview>(
    published ? null : `${STUDIO_PATH}/preview${query}`,
    ONCE,
  );
  const isSound = preview?.problems.length === 0 && preview.changes.length > 0;
  const comparison = useApi<QuickCheck>(isSound ? `${STUDIO_PATH}/comparison${query}` : null, ONCE);

  const post = (route: string, body: object, take?: (reply: Published) => void): Promise<boolean> =>
    run(() =>
      send<Published>('POST', `${STUDIO_PATH}/${route}`, { revision: preview?.revision, ...body })
        .then(take)
        .finally(refreshDraft),
    );

  if (published) {
    return (
      <Dialog key="done" title={words.doneTitle} onClose={onClose}>
        <PublishedNote {...published} />
      </Dialog>
    );
  }
  const isCompared = comparison.data !== undefined || comparison.error !== undefined;
  const isReady = isSound && isCompared && !preview.changes.some(({ clashes }) => clashes);
  const isDoubtful = !!preview?.warnings.length || !!comparison.error || !!comparison.data?.worse.length;
  return (
    <Dialog title={words.title} className="studio-dialog" onClose={onClose}>
      <div className="stack">
        <Failure error={previewError} />
        {!preview && !previewError && <p className="muted">{words.loading}</p>}
        {preview?.changes.length === 0 && <p className="notice">{words.nothing}</p>}
        {!!preview?.problems.length && <h3>{words.problems}</h3>}
        <ProblemList problems={preview?.problems ?? []} onFollow={onClose} />
        {isSound && <Comparison check={comparison.data} error={comparison.error} />}
        <ProblemList problems={preview?.warnings ?? []} tone="warn" onFollow={onClose} />
        {!!preview?.reinstated.length && (
          <p className="notice warn">{words.reinstated(preview.reinstated.join(', '))}</p>
        )}
        {!!preview?.lopsided.length && (
          <p className="notice info">{words.lopsided(preview.lopsided.join(', '))}</p>
        )}
        {preview?.changes.map(({ editors, clashes, ...change }) => {
          const { path } = change;
          return (
            <FileDiff key={path} {...change}>
              {clashes && <span className="badge warn">{words.clashes}</span>}
              <small>{editors.join(', ')}</small>
              {clashes && (
                <button type="button" disabled={isBusy} onClick={() => post('prevail', { path })}>
                  {words.prevail}
                </button>
              )}
              <button
                type="button"
                className="quiet"
                disabled={isBusy}
                onClick={() =>
                  window.confirm(words.discardQuestion(editors.join(', '))) && post('discard', { path })
                }
              >
                {words.discard}
              </button>
            </FileDiff>
          );
        })}
        {status.copyTo && <p className="notice info">{words.willCopy(status.copyTo)}</p>}
      </div>
      <form
        className="row studio-dialog-foot"
        onSubmit={onSubmit(({ note }) => post('publish', { note }, setPublished))}
      >
        <Failure error={error} refusals={refusals} />
        <label className="field studio-gap">
          {words.note}
          <input name="note" maxLength={300} autoComplete="off" />
        </label>
        <button type="submit" className={isDoubtful ? 'danger' : 'primary'} disabled={!isReady || isBusy}>
          {isDoubtful ? words.anyway : words.now}
        </button>
      </form>
    </Dialog>
  );
}

export function PublishedNote({ version, copiedTo }: Published): ReactNode {
  const words = useWords(WORDS).publish;
  return (
    <div className="stack">
      <p className="notice good studio-verdict" role="status">
        <CircleCheck aria-hidden />
        {words.done(version)}
      </p>
      {copiedTo && <p className="notice info">{words.copied(copiedTo)}</p>}
    </div>
  );
}
