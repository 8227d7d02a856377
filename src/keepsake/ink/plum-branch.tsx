import type { ReactNode } from 'react';
import type { BrushDab } from '../../protocol/keepsake-page.ts';
import { BrushStrokes } from './brush-strokes.tsx';

/** Each bough is its joints, from the thick end. Old wood is brushed dry, and new shoots wet. */
// biome-ignore format: one bough to a line
const BOUGHS: BrushDab[][] = [
  [[1030, 60, 34, 62], [905, 118, 28, 70], [842, 112, 24, 48], [748, 182, 19, 66], [690, 178, 16, 40], [596, 236, 12, 44], [520, 232, 9, 20], [402, 292, 6, 8], [318, 300, 4, 0], [212, 352, 1, 0]],
  [[850, 114, 13, 30], [772, 66, 9, 25], [668, 72, 6, 0], [566, 36, 4, 0], [470, 40, 1, 0]],
  [[752, 180, 10, 25], [764, 256, 7, 10], [716, 322, 5, 0], [708, 412, 1, 0]],
  [[600, 234, 6, 0], [528, 160, 4, 0], [420, 138, 1, 0]],
  [[930, 108, 9, 20], [902, 206, 5, 0], [918, 292, 1, 0]],
  [[470, 258, 4, 0], [462, 316, 3, 0], [424, 372, 1, 0]],
  [[740, 290, 3, 0], [812, 338, 1, 0]],
];
// biome-ignore format: x, y and size
const BLOSSOMS = [
  [676, 66, 1], [620, 44, 0.75], [772, 250, 1.1], [716, 330, 0.85], [536, 164, 1], [556, 248, 0.8],
  [398, 288, 1.05], [346, 310, 0.7], [904, 208, 0.9], [800, 76, 0.7], [464, 322, 0.65],
] as const;
// biome-ignore format: x and y
const BUDS = [[500, 32], [446, 136], [478, 158], [702, 384], [920, 266], [262, 320], [232, 350], [434, 366], [798, 322]] as const;
const PETALS = [0, 72, 144, 216, 288];
const STEPS_A_JOINT = 8;

/** A streak needs points between the joints to open and close along. */
function brushed(joints: BrushDab[]): BrushDab[] {
  return joints.slice(1).flatMap((to, index) =>
    Array.from({ length: STEPS_A_JOINT + 1 }, (_, step) => {
      const from = joints[index] ?? to;
      return from.map(
        (start, part) => start + (((to[part] ?? 0) - start) * step) / STEPS_A_JOINT,
      ) as BrushDab;
    }).slice(index === 0 ? 0 : 1),
  );
}

const STROKES = BOUGHS.map(brushed);

/** 매화, which flowers in the snow. */
export function PlumBranch(): ReactNode {
  return (
    <svg className="plum" viewBox="180 0 820 430" aria-hidden="true">
      <BrushStrokes strokes={STROKES} />
      <g filter="url(#on-paper)">
        {BUDS.map(([x, y]) => (
          <circle key={x} className="bud" cx={x} cy={y} r="8" />
        ))}
        {BLOSSOMS.map(([x, y, size]) => (
          <g key={x} transform={`translate(${x} ${y}) rotate(${x}) scale(${size})`}>
            {PETALS.map((angle) => (
              <circle key={angle} className="petal" cy="-17" r="13" transform={`rotate(${angle})`} />
            ))}
            {PETALS.map((angle) => (
              <path key={angle} className="stamen" d="M0 -2V-12" transform={`rotate(${angle + 12})`} />
            ))}
          </g>
        ))}
      </g>
    </svg>
  );
}
