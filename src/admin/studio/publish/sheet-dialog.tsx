import { Download, Upload } from 'lucide-react';
import { type ChangeEvent, type ReactNode, useState } from 'react';
import { type SheetImported, STUDIO_PATH } from '../../../protocol/studio.ts';
import { send } from '../../shell/api.ts';
import { Dialog } from '../../shell/dialog.tsx';
import { Failure } from '../../shell/failure.tsx';
import { useWords } from '../../shell/language.ts';
import { useAction } from '../../shell/use-action.ts';
import { RetiredNotice } from '../notices.tsx';
import { ProblemList } from '../problem-list.tsx';
import { refreshDraft, useDraft } from '../use-draft.ts';
import { WORDS as STUDIO_WORDS } from '../words.ts';
import { WORDS } from './words.ts';

const SHEET_PATH = `${STUDIO_PATH}/sheet`;

export function SheetDialog({ onClose }: { onClose(): void }): ReactNode {
  const words = useWords(WORDS).sheet;
  const { refusals } = useWords(STUDIO_WORDS);
  const { problems } = useDraft().findings;
  const { run, isBusy, error } = useAction();
  const [imported, setImported] = useState<SheetImported>();

  async function upload({ target }: ChangeEvent<HTMLInputElement>): Promise<void> {
    const file = target.files?.[0];
    if (!file) return;
    setImported(undefined);
    await run(async () => {
      setImported(
        await send<SheetImported>('POST', `${SHEET_PATH}?name=${encodeURIComponent(file.name)}`, file),
      );
      await refreshDraft();
    });
    // The same file, once mended, must count as a new choice.
    target.value = '';
  }

  return (
    <Dialog title={words.title} onClose={onClose}>
      {problems.length > 0 ? (
        <div className="stack">
          <p>{refusals['has-faults']}</p>
          <ProblemList problems={problems} onFollow={onClose} />
        </div>
      ) : (
        <div className="stack">
          <p>{words.lead}</p>
          <div className="row">
            {(['xlsx', 'csv'] as const).map((format) => (
              <a key={format} className="button" href={`${SHEET_PATH}?format=${format}`} download>
                <Download aria-hidden />
                {words[format]}
              </a>
            ))}
          </div>
          <label className="button primary studio-upload">
            <Upload aria-hidden />
            {words.upload}
            <input
              className="unseen"
              type="file"
              accept=".xlsx,.csv,.tsv,.txt"
              disabled={isBusy}
              onChange={upload}
            />
          </label>
          <Failure error={error} refusals={refusals} />
          <div className="stack" role="status">
            {isBusy && <p className="muted">{words.reading}</p>}
            {imported && <Outcome {...imported} />}
          </div>
        </div>
      )}
    </Dialog>
  );
}

function Outcome({ problems, notes, ids, retired }: SheetImported): ReactNode {
  const words = useWords(WORDS).sheet;
  const isRefused = problems.length > 0;
  return (
    <>
      {isRefused && <b>{words.refused}</b>}
      {!isRefused && (
        <p className="notice good">{ids.length > 0 ? words.taken(ids.join(', ')) : words.same}</p>
      )}
      <RetiredNotice retired={retired} />
      <ProblemList problems={problems} />
      <ProblemList problems={notes} tone="warn" />
    </>
  );
}
