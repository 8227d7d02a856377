import type { ReactNode } from 'react';
import type { KeptVisit } from '../../protocol/keepsake-page.ts';
import { runsInColumns } from '../../stage/ink/letter/runs-in-columns.ts';
import { Stamp } from '../ink/stamp.tsx';
import { useWords } from '../language.ts';

/** A phone has room for this many columns of this many characters. A longer letter is set in rows. */
const SHEET = { columns: 7, characters: 19 };

function fitsInColumns(parts: string[]): boolean {
  const columns = parts.reduce((sum, part) => sum + Math.ceil(part.length / SHEET.characters), 0);
  return runsInColumns(parts.join('')) && columns <= SHEET.columns;
}

export function Letter({ visit, isEarlier = false }: { visit: KeptVisit; isEarlier?: boolean }): ReactNode {
  const words = useWords().letter;
  const { opening, parts, isPartial, paperColour } = visit.letter;
  if (parts.length === 0) return null;
  const lines = opening ? [opening, ...parts] : parts;
  return (
    <section className="letter">
      {!isEarlier && <h2>{words.title}</h2>}
      <div className="letter-sheet" style={{ borderColor: paperColour ?? undefined }}>
        <p className={fitsInColumns(lines) ? 'ruled columns' : 'ruled rows'} lang={visit.language}>
          {opening && <span className="season">{`${opening}\n`}</span>}
          {parts.join('\n')}
        </p>
        <Stamp legend={words.legend} />
      </div>
      {isPartial && <p className="note">{words.partial}</p>}
    </section>
  );
}
