import type { ReactNode } from 'react';
import { Failure } from '../shell/failure.tsx';
import { useWords } from '../shell/language.ts';
import { DraftContext, useLoadedDraft } from './use-draft.ts';
import { WORDS } from './words.ts';
import { Workbench } from './workbench.tsx';
import './studio.css';
import './outline.css';
import './form/form.css';
import './publish/publish.css';
import './rehearsal/rehearsal.css';

export default function StudioPage(): ReactNode {
  const words = useWords(WORDS);
  const { draft, error } = useLoadedDraft();
  if (draft) {
    return (
      <DraftContext value={draft}>
        <Workbench error={error} />
      </DraftContext>
    );
  }
  return (
    <div className="page">
      <h1>{words.title}</h1>
      {error ? <Failure error={error} /> : <p className="muted">{words.loading}</p>}
    </div>
  );
}
