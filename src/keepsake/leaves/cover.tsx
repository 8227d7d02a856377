import type { ReactNode } from 'react';
import type { KeepsakePage } from '../../protocol/keepsake-page.ts';
import { PlumBranch } from '../ink/plum-branch.tsx';
import { useDate, useText, useWords } from '../language.ts';

export function Cover({ page }: { page: KeepsakePage }): ReactNode {
  const words = useWords().cover;
  const textOf = useText();
  const dateOf = useDate(page.timeZone);
  return (
    <div className="cover">
      <PlumBranch />
      <p className="title-slip" lang="ko" aria-hidden="true">
        {words.slip}
      </p>
      <h1>
        <small>{words.lead}</small> {words.title(textOf(page.host.name))}
      </h1>
      <p className="setting">{textOf(page.host.setting)}</p>
      {page.name && <p className="guest">{words.guest(page.name)}</p>}
      <p className="occasion">
        {page.title && <span>{textOf(page.title)}</span>}
        <span>{dateOf(page.visits[0].atMs)}</span>
      </p>
    </div>
  );
}
