import { type ReactNode, useId } from 'react';
import type { BrushDab } from '../../protocol/keepsake-page.ts';
import { bodyPath, streaksPath } from './stroke-paths.ts';

/** Strokes for the inside of an SVG. Each has its own mask, so that its streaks do not cut those under it. */
export function BrushStrokes({ strokes }: { strokes: readonly BrushDab[][] }): ReactNode {
  const id = useId();
  const drawn = strokes.map((stroke, index) => ({
    maskId: `${id}-${index}`,
    body: bodyPath(stroke),
    streaks: streaksPath(stroke, index),
  }));
  return (
    <g filter="url(#on-paper)" fill="currentColor">
      {drawn.map(({ maskId, body, streaks }) => (
        <g key={maskId}>
          <mask id={maskId}>
            <rect x="-50%" y="-50%" width="200%" height="200%" fill="#fff" />
            <path d={streaks} fill="#000" />
          </mask>
          <path d={body} mask={`url(#${maskId})`} />
        </g>
      ))}
    </g>
  );
}
