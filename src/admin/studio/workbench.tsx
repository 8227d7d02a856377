import { History, MessagesSquare, Send, Sheet } from 'lucide-react';
import { type ReactNode, useCallback, useEffect, useEffectEvent, useState } from 'react';
import { Failure } from '../shell/failure.tsx';
import { useWords } from '../shell/language.ts';
import { Editor } from './editor/editor.tsx';
import { handover } from './fact-seed.ts';
import { addressOf } from './items.ts';
import { NewFactDialog } from './new-fact-dialog.tsx';
import { NewFileDialog } from './new-file-dialog.tsx';
import { Notices } from './notices.tsx';
import { Outline } from './outline.tsx';
import { Overview } from './overview.tsx';
import { ClashDialog } from './publish/clash-dialog.tsx';
import { HistoryDialog } from './publish/history-dialog.tsx';
import { PublishDialog } from './publish/publish-dialog.tsx';
import { SheetDialog } from './publish/sheet-dialog.tsx';
import { Rehearsal } from './rehearsal/rehearsal.tsx';
import { useUnsaved } from './unsaved.ts';
import { useDraft } from './use-draft.ts';
import { useOpenItem } from './use-open-item.ts';
import { useSaving } from './use-saving.ts';
import { WORDS } from './words.ts';

/** As in studio.css: from here, the outline, the editor and the rehearsal all fit. */
const WIDE = '(min-width: 86rem)';

type Task = 'new' | 'sheet' | 'history' | 'publish';

export function Workbench({ error }: { error: Error | undefined }): ReactNode {
  const words = useWords(WORDS);
  const { status } = useDraft();
  const { section, item, spot } = useOpenItem();
  const hasUnsaved = useUnsaved().size > 0;
  const saving = useSaving();
  const [seed, setSeed] = useState(handover.seed);
  const [task, setTask] = useState<Task | undefined>(seed && 'new');
  const [isRehearsing, setIsRehearsing] = useState(() => matchMedia(WIDE).matches);
  const afterSaving = (next: Task): Promise<void> =>
    saving.save().then((isSaved) => setTask(isSaved ? next : undefined));
  const beginNew = useCallback(() => setTask('new'), []);
  const close = (): void => {
    setTask(undefined);
    setSeed(undefined);
  };

  const onKey = useEffectEvent((event: KeyboardEvent) => {
    if (event.code !== 'KeyS' || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    if (!saving.isBusy) void saving.save();
  });
  useEffect(() => {
    handover.seed = undefined;
    window.addEventListener('keydown', onKey);
    return () => window.removeEventListener('keydown', onKey);
  }, []);

  const changed = status.changes.length;
  const state = changed > 0 ? words.state.changed(changed) : words.state.published;
  return (
    <div className="page studio">
      <header className="row">
        <h1>{words.title}</h1>
        <span className={`badge ${hasUnsaved ? 'warn' : changed > 0 ? 'info' : 'good'}`} role="status">
          {hasUnsaved ? words.state.unsaved : state}
        </span>
        <span className="studio-gap" />
        <button type="button" className="quiet" onClick={() => afterSaving('sheet')}>
          <Sheet aria-hidden />
          {words.actions.sheet}
        </button>
        <button type="button" className="quiet" onClick={() => setTask('history')}>
          <History aria-hidden />
          {words.actions.history}
        </button>
        <button
          type="button"
          className="studio-rehearse"
          aria-expanded={isRehearsing}
          onClick={() => setIsRehearsing(!isRehearsing)}
        >
          <MessagesSquare aria-hidden />
          {words.actions.rehearse}
        </button>
        <button
          type="button"
          disabled={!hasUnsaved || saving.isBusy}
          aria-keyshortcuts="Control+S"
          onClick={() => saving.save()}
        >
          {words.actions.save}
        </button>
        <button
          type="button"
          className="primary"
          disabled={(changed === 0 && !hasUnsaved) || saving.isBusy}
          onClick={() => afterSaving('publish')}
        >
          <Send aria-hidden />
          {words.actions.publish}
        </button>
      </header>
      <Failure error={saving.error ?? error} refusals={words.refusals} />
      <Notices retired={saving.retired} />
      <div className={`studio-panes ${isRehearsing ? 'rehearsing' : ''}`}>
        <Outline section={section} open={item} onNew={beginNew} />
        {item ? <Editor key={addressOf(item)} item={item} spot={spot} /> : <Overview />}
        <Rehearsal isShown={isRehearsing} item={item} save={saving.save} />
      </div>
      {task === 'new' && section !== 'files' && (
        <NewFactDialog seed={seed} path={item?.path} onClose={close} />
      )}
      {task === 'new' && section === 'files' && <NewFileDialog onClose={close} />}
      {task === 'sheet' && <SheetDialog onClose={close} />}
      {task === 'history' && <HistoryDialog onClose={close} />}
      {task === 'publish' && <PublishDialog onClose={close} />}
      {saving.clash && <ClashDialog clash={saving.clash} saving={saving} />}
    </div>
  );
}
