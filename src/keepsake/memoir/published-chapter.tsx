import type { ReactNode } from 'react';
import { type Chapter, keepsakeLink, SHARED_PREFIX } from '../../protocol/keepsake-page.ts';
import { useWords } from '../language.ts';
import { useAction } from '../use-action.tsx';
import type { Change } from './change.ts';
import { ChapterText } from './chapter-text.tsx';

export function PublishedChapter({ chapter, change }: { chapter: Chapter; change: Change }): ReactNode {
  const words = useWords().chapter;
  const { run, isBusy, alert } = useAction();
  const ask = (path: string, method: 'PUT' | 'DELETE'): void =>
    run(() => change(`/chapters/${chapter.id}${path}`, { method }));
  const url = chapter.shareToken && keepsakeLink(location.origin, SHARED_PREFIX + chapter.shareToken);
  return (
    <article className="chapter" aria-busy={isBusy}>
      <ChapterText chapter={chapter} />
      <div data-live>
        {url && (
          <label>
            {words.link}
            <input readOnly value={url} onFocus={(event) => event.target.select()} />
          </label>
        )}
        <div className="buttons">
          {url && 'share' in navigator && (
            // Closing the phone's sheet without choosing rejects, and is no trouble.
            <button type="button" className="main" onClick={() => navigator.share({ url }).catch(() => {})}>
              {words.send}
            </button>
          )}
          <button
            type="button"
            className={url ? undefined : 'main'}
            onClick={() => ask('/link', url ? 'DELETE' : 'PUT')}
          >
            {url ? words.stopSharing : words.share}
          </button>
          <button type="button" onClick={() => ask('/published', 'DELETE')}>
            {words.unpublish}
          </button>
        </div>
        {alert}
      </div>
    </article>
  );
}
