import type { ReactNode } from 'react';
import type { KeepsakePage, KeptVisit } from '../../protocol/keepsake-page.ts';
import { useText, useWords } from '../language.ts';

export function Parting({ visit, host }: { visit: KeptVisit; host: KeepsakePage['host'] }): ReactNode {
  const words = useWords().parting;
  const textOf = useText();
  return (
    <figure className="parting">
      <blockquote lang={visit.language}>{visit.parting}</blockquote>
      <figcaption>{words.from(textOf(host.name))}</figcaption>
    </figure>
  );
}
