import type { BrushDab } from '../../protocol/keepsake-page.ts';

const HAIRS = 15;
/** A hair runs dry somewhere between these hundredths of dryness, and sooner or later as the stroke goes on. */
const RUNS_DRY = { soonest: 6, latest: 105, wander: 22, wavelength: 70 };
/** A streak is at its widest this far past the dryness at which it opened. */
const OPENS_OVER = 30;

interface Step {
  x: number;
  y: number;
  radius: number;
  dryness: number;
  along: number;
  /** The unit vector to the left of the brush's travel. */
  leftX: number;
  leftY: number;
}

function stepsOf(stroke: readonly BrushDab[]): Step[] {
  let along = 0;
  return stroke.map(([x, y, radius, dryness], index) => {
    const [fromX = x, fromY = y] = stroke[Math.max(0, index - 1)] ?? [];
    along += Math.hypot(x - fromX, y - fromY);
    const heading = Math.atan2(y - fromY, x - fromX);
    return { x, y, radius, dryness, along, leftX: Math.sin(heading), leftY: -Math.cos(heading) };
  });
}

/** The point that is `offset` to the left of `step`, as `facing` faces. */
function beside(step: Step, offset: number, facing: Step = step): string {
  return `${(step.x + facing.leftX * offset).toFixed(1)} ${(step.y + facing.leftY * offset).toFixed(1)}`;
}

/** All that the brush covered, as SVG path data: a tapered capsule for each step, all wound the same way. */
export function bodyPath(stroke: readonly BrushDab[]): string {
  return stepsOf(stroke)
    .map((to, index, steps) => {
      const from = steps[index - 1] ?? to;
      return [
        `M${beside(from, from.radius, to)}L${beside(to, to.radius)}`,
        `A${to.radius} ${to.radius} 0 0 1 ${beside(to, -to.radius)}L${beside(from, -from.radius, to)}`,
        `A${from.radius} ${from.radius} 0 0 1 ${beside(from, from.radius, to)}Z`,
      ].join('');
    })
    .join('');
}

/** 0 to 1, scattered, and the same for the same seed. */
function scatter(seed: number): number {
  return Math.abs(Math.sin(seed * 12.9898) * 43_758.5453) % 1;
}

/** 비백: the white that shows where the hairs of a dry or hasty brush parted, as SVG path data. */
export function streaksPath(stroke: readonly BrushDab[], seed: number): string {
  const steps = stepsOf(stroke).slice(1);
  return Array.from({ length: HAIRS }, (_, hair) => {
    const luck = scatter(seed * HAIRS + hair + 1);
    const across = (2 * (hair + scatter(luck))) / HAIRS - 1;
    const usual = RUNS_DRY.soonest + luck * (RUNS_DRY.latest - RUNS_DRY.soonest);
    const edges = steps.map((step) => {
      const wander = RUNS_DRY.wander * Math.sin(step.along / (RUNS_DRY.wavelength * (0.5 + luck)) + hair * 5);
      const dryPast = step.dryness - Math.max(RUNS_DRY.soonest, usual + wander);
      const half = (1.3 * Math.min(1, Math.max(0, dryPast / OPENS_OVER))) / HAIRS;
      const [left, right] = [across + half, across - half].map((share) => beside(step, share * step.radius));
      return { left, right, isOpen: half > 0 };
    });
    if (!edges.some(({ isOpen }) => isOpen)) return '';
    const outline = [...edges.map(({ left }) => left), ...edges.map(({ right }) => right).reverse()];
    return `M${outline.join('L')}Z`;
  }).join('');
}
