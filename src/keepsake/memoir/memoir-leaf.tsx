import type { ReactNode } from 'react';
import type { Language } from '../../content/schema/scalars.ts';
import type { Memoir } from '../../protocol/keepsake-page.ts';
import { useWords } from '../language.ts';
import type { Change } from './change.ts';
import { DraftChapter } from './draft-chapter.tsx';
import { PublishedChapter } from './published-chapter.tsx';
import { StoryForm } from './story-form.tsx';

interface MemoirProps {
  memoir: Memoir;
  language: Language;
  change: Change;
}

export function MemoirLeaf({ memoir, language, change }: MemoirProps): ReactNode {
  const words = useWords().memoir;
  const { stories, chapters, progress } = memoir;
  const waiting = stories.filter(({ chapterId }) => chapterId === null);
  const hasPublished = chapters.some(({ stage }) => stage === 'published');
  return (
    <section
      className={hasPublished ? 'memoir' : 'memoir screen-only'}
      data-live={stories.length === 0 || undefined}
    >
      <h2>{words.title}</h2>
      {chapters.map((chapter) =>
        chapter.stage === 'published' ? (
          <PublishedChapter key={chapter.id} chapter={chapter} change={change} />
        ) : (
          <DraftChapter key={chapter.id} chapter={chapter} change={change} />
        ),
      )}
      <p className="progress" role="status" data-live>
        {progress === 'gathering' ? words.invitation(waiting.length, chapters.length) : words[progress]}
      </p>
      {stories.length > 0 && (
        <details className="stories screen-only" open={chapters.length === 0}>
          <summary>{words.stories}</summary>
          {stories.map(({ id, text, language: toldIn, chapterId }) => {
            const usedIn = chapters.find((chapter) => chapter.id === chapterId);
            return (
              <p key={id}>
                <span lang={toldIn}>{text}</span>{' '}
                {usedIn && (
                  <small className="standing" data-live>
                    {words.usedIn(chapters.indexOf(usedIn) + 1)}
                  </small>
                )}
              </p>
            );
          })}
        </details>
      )}
      <StoryForm hasModel={memoir.hasModel} language={language} change={change} />
    </section>
  );
}
