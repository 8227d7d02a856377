import type { ReactNode } from 'react';
import type { KeepsakePage } from '../../protocol/keepsake-page.ts';
import { Stamp } from '../ink/stamp.tsx';
import { useText, useWords } from '../language.ts';

export function Seals({ page: { seals, sealsInAll } }: { page: KeepsakePage }): ReactNode {
  const words = useWords().seals;
  const textOf = useText();
  if (seals.length === 0) return null;
  return (
    <section className="seals">
      <h2>{words.title}</h2>
      <ul>
        {seals.map((seal, index) => (
          <li key={seal.id}>
            <Stamp legend={seal.emblem} isRaised={index % 2 === 1} />
            <span>{textOf(seal.name)}</span>
            <small className="earned-for">{textOf(seal.for)}</small>
          </li>
        ))}
      </ul>
      <p className="note">{words.count(seals.length, sealsInAll)}</p>
    </section>
  );
}
