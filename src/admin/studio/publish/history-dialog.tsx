import { Undo2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { type FileChange, type HistoryEntry, type Published, STUDIO_PATH } from '../../../protocol/studio.ts';
import { send, useApi } from '../../shell/api.ts';
import { Dialog } from '../../shell/dialog.tsx';
import { Failure } from '../../shell/failure.tsx';
import { useWords } from '../../shell/language.ts';
import { useAction } from '../../shell/use-action.ts';
import { useTimeFormat } from '../../shell/use-gallery-settings.ts';
import { refreshDraft, useDraft } from '../use-draft.ts';
import { WORDS as STUDIO_WORDS } from '../words.ts';
import { FileDiff } from './file-diff.tsx';
import { PublishedNote } from './publish-dialog.tsx';
import { WORDS } from './words.ts';

const HISTORY_PATH = `${STUDIO_PATH}/history`;

/** Every version that visitors have had, what each changed, and the way back to it. */
export function HistoryDialog({ onClose }: { onClose(): void }): ReactNode {
  const words = useWords(WORDS).history;
  const { refusals } = useWords(STUDIO_WORDS);
  const timeOf = useTimeFormat({ dateStyle: 'medium', timeStyle: 'short' });
  const { status } = useDraft();
  const { run, isBusy, error } = useAction();
  const history = useApi<HistoryEntry[]>(HISTORY_PATH, { dedupingInterval: 0 });
  const entries = history.data ?? [];
  const [chosen, setChosen] = useState<{ id?: number; isGoingBack?: boolean; published?: Published }>({});
  const latest = entries[0]?.id;
  const { id = latest, isGoingBack, published } = chosen;
  const route = isGoingBack ? `${id}/roll-back?of=${status.revision}` : id;
  const { data: changes, error: changesError } = useApi<FileChange[]>(id ? `${HISTORY_PATH}/${route}` : null);

  const rollBack = (): Promise<boolean> =>
    run(() =>
      send<Published>('POST', `${STUDIO_PATH}/roll-back`, { entry: id, latest })
        .then((reply) => setChosen({ published: reply }))
        .finally(() => Promise.all([history.mutate(), refreshDraft()])),
    );

  return (
    <Dialog title={words.title} className="studio-dialog" onClose={onClose}>
      <div className="studio-history">
        <ol>
          {entries.map((entry) => (
            <li key={entry.id}>
              <button
                type="button"
                aria-current={entry.id === id}
                onClick={() => setChosen({ id: entry.id })}
              >
                <span>
                  {entry.paths.length === 0 && entry.cause === 'disk'
                    ? words.first
                    : words.causes[entry.cause](entry.note)}{' '}
                  {entry.id === latest && <span className="badge good">{words.running}</span>}
                </span>
                <small>{[timeOf(entry.atMs), entry.who].filter(Boolean).join(' · ')}</small>
              </button>
            </li>
          ))}
        </ol>
        <div className="stack">
          <Failure error={error ?? history.error ?? changesError} refusals={refusals} />
          {published && <PublishedNote {...published} />}
          <div className="row spread">
            <h3>
              {isGoingBack ? words.wouldChange : words.changed}{' '}
              <small>{entries.find((entry) => entry.id === id)?.version}</small>
            </h3>
            {isGoingBack ? (
              <button
                type="button"
                className="danger"
                disabled={isBusy || !changes?.length}
                onClick={rollBack}
              >
                {words.confirm}
              </button>
            ) : (
              (id !== latest || status.diskProblems.length > 0) && (
                <button type="button" onClick={() => setChosen({ id, isGoingBack: true })}>
                  <Undo2 aria-hidden />
                  {words.goBack}
                </button>
              )
            )}
          </div>
          {isGoingBack && <p className="notice info">{words.goBackLead}</p>}
          {changes?.length === 0 && <p className="muted">{words.noChanges}</p>}
          {changes?.map((change) => (
            <FileDiff key={change.path} {...change} />
          ))}
        </div>
      </div>
    </Dialog>
  );
}
