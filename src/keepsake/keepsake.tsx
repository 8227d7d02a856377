import { type ReactNode, useState } from 'react';
import useSWR from 'swr';
import type { KeepsakePage } from '../protocol/keepsake-page.ts';
import { Colophon } from './leaves/colophon.tsx';
import { Cover } from './leaves/cover.tsx';
import { EarlierVisit } from './leaves/earlier-visit.tsx';
import { Label } from './leaves/label.tsx';
import { Learnt } from './leaves/learnt.tsx';
import { Letter } from './leaves/letter.tsx';
import { Parting } from './leaves/parting.tsx';
import { Plaque } from './leaves/plaque.tsx';
import { Seals } from './leaves/seals.tsx';
import type { Change } from './memoir/change.ts';
import { ChapterNotice } from './memoir/chapter-notice.tsx';
import { MemoirLeaf } from './memoir/memoir-leaf.tsx';
import { MessagePage } from './message-page.tsx';
import { request, troubleOf } from './request.ts';
import { Scroll } from './scroll.tsx';

const POLL_MS = { gathering: 0, writing: 3000, delayed: 30_000 };

export function Keepsake({ secret }: { secret: string }): ReactNode {
  const [isDeleted, setDeleted] = useState(false);
  const {
    data: page,
    error,
    mutate,
  } = useSWR(secret, () => request<KeepsakePage>('', secret), {
    // A new function each time, since SWR stops asking one that has once answered 0.
    refreshInterval: (latest) => POLL_MS[latest?.memoir?.progress ?? 'gathering'],
  });
  const language = page?.visits[0].language;

  if (isDeleted) return <MessagePage message="deleted" language={language} />;
  if (troubleOf(error) === 'unknown') return <MessagePage message="unknown" language={language} />;
  if (!page) return <MessagePage message={error ? 'unreachable' : 'opening'} />;

  const change: Change = async (path, sending) => {
    await mutate(await request<KeepsakePage>(path, secret, sending), { revalidate: false });
  };
  async function erase(): Promise<void> {
    await request('', secret, { method: 'DELETE' });
    setDeleted(true);
  }

  const [latest, ...earlier] = page.visits;
  return (
    <Scroll language={language}>
      <div className="first-leaf">
        <Cover page={page} />
        {page.memoir && <ChapterNotice memoir={page.memoir} />}
        <Plaque visit={latest} />
        <Parting visit={latest} host={page.host} />
        <Seals page={page} />
        <Label host={page.host} className="print-only" />
      </div>
      <Letter visit={latest} />
      {earlier.map((visit) => (
        <EarlierVisit key={visit.atMs} visit={visit} page={page} />
      ))}
      <Learnt topics={page.topics} />
      {page.memoir && <MemoirLeaf memoir={page.memoir} language={latest.language} change={change} />}
      <Colophon page={page} erase={erase} />
      <Label host={page.host} className="screen-only" />
    </Scroll>
  );
}
