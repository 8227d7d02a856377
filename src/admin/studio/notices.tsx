import type { ReactNode } from 'react';
import type { Retired } from '../../protocol/studio.ts';
import { useWords } from '../shell/language.ts';
import { ProblemList } from './problem-list.tsx';
import { useDraft } from './use-draft.ts';
import { WORDS } from './words.ts';

/** What a curator should know, whatever they have open. */
export function Notices({ retired }: { retired: Retired }): ReactNode {
  const words = useWords(WORDS).notices;
  const { diskProblems, version, changes } = useDraft().status;
  const clashing = changes.filter(({ clashes }) => clashes).map(({ path }) => path);
  return (
    <>
      {diskProblems.length > 0 && (
        <details className="notice bad">
          <summary>{words.brokenOnDisk(version)}</summary>
          <ProblemList problems={diskProblems} />
        </details>
      )}
      {clashing.length > 0 && <p className="notice warn">{words.clashOnDisk(clashing.join(', '))}</p>}
      {changes.length > 0 && <RetiredNotice retired={retired} />}
    </>
  );
}

export function RetiredNotice({ retired: { approvals, recordings } }: { retired: Retired }): ReactNode {
  const words = useWords(WORDS).notices;
  if (approvals.length + recordings.length === 0) return null;
  return (
    <p className="notice warn" role="status">
      {approvals.length > 0 && words.approvalsCleared(approvals.join(', '))}{' '}
      {recordings.length > 0 && words.recordingsRetired(recordings.join(', '))}
    </p>
  );
}
