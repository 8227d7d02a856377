import type { ReactNode } from 'react';
import type { KeepsakePage, KeptVisit } from '../../protocol/keepsake-page.ts';
import { useDate, useWords } from '../language.ts';
import { Letter } from './letter.tsx';
import { Parting } from './parting.tsx';
import { Plaque } from './plaque.tsx';

export function EarlierVisit({ visit, page }: { visit: KeptVisit; page: KeepsakePage }): ReactNode {
  const words = useWords();
  const dateOf = useDate(page.timeZone);
  return (
    <section className="earlier">
      <h2>{words.earlierVisit.title(dateOf(visit.atMs))}</h2>
      <Plaque visit={visit} />
      <Letter visit={visit} isEarlier />
      <Parting visit={visit} host={page.host} />
      <p className="note" data-live>
        {words.earlierVisit.expiry(dateOf(visit.expiresAtMs))}
      </p>
    </section>
  );
}
