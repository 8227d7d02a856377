import type { ReactNode } from 'react';
import { type KeptVisit, PAPER_SIDE } from '../../protocol/keepsake-page.ts';
import { BrushStrokes } from '../ink/brush-strokes.tsx';
import { useWords } from '../language.ts';

/** The visitor's character, stroke for stroke, in a frame. */
export function Plaque({ visit: { brushwork } }: { visit: KeptVisit }): ReactNode {
  const words = useWords().plaque;
  if (!brushwork) return null;
  const caption = words.caption(brushwork.character);
  return (
    <figure className="plaque">
      <svg viewBox={`0 0 ${PAPER_SIDE} ${PAPER_SIDE}`} role="img" aria-label={caption}>
        <BrushStrokes strokes={brushwork.strokes} />
      </svg>
      <figcaption>{caption}</figcaption>
    </figure>
  );
}
