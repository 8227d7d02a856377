import type { ReactNode } from 'react';
import type { Memoir } from '../../protocol/keepsake-page.ts';
import { useWords } from '../language.ts';

/** Tells of a draft that has not been read. It is there while empty too, so that a screen reader hears it come. */
export function ChapterNotice({ memoir }: { memoir: Memoir }): ReactNode {
  const words = useWords().memoir;
  const fresh = memoir.chapters.find(({ stage }) => stage === 'new');
  const goToIt = (): void => document.getElementById(`read-${fresh?.id}`)?.focus();
  return (
    <div role="status" data-live>
      {fresh && (
        <button type="button" className="notice" onClick={goToIt}>
          {words.notice}
        </button>
      )}
    </div>
  );
}
