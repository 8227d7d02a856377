import type { ReactNode } from 'react';
import useSWR from 'swr';
import { SHARED_PREFIX, type SharedChapter } from '../../protocol/keepsake-page.ts';
import { PlumBranch } from '../ink/plum-branch.tsx';
import { MessagePage } from '../message-page.tsx';
import { request, troubleOf } from '../request.ts';
import { Scroll } from '../scroll.tsx';
import { ChapterText } from './chapter-text.tsx';

/** One chapter, for whoever was given its link. */
export function SharedPage({ token }: { token: string }): ReactNode {
  const { data: chapter, error } = useSWR(SHARED_PREFIX + token, () =>
    request<SharedChapter>('/shared', token),
  );
  if (troubleOf(error) === 'unknown') return <MessagePage message="unshared" />;
  if (!chapter) return <MessagePage message={error ? 'unreachable' : 'opening'} />;
  return (
    <Scroll language={chapter.language}>
      <PlumBranch />
      <article className="chapter shared">
        <ChapterText chapter={chapter} Heading="h1" />
      </article>
    </Scroll>
  );
}
