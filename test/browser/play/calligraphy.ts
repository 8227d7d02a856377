import { Vector3 } from 'three';
import { glyphSetSchema, type Stroke } from '../../../src/engine/judges/calligraphy/glyph-set.ts';
import { evenPoints } from '../../../src/stage/ink/even-points.ts';
import { shippedPack } from '../../shipped-pack.ts';
import type { Input } from '../harness/input.ts';
import type { App } from '../harness/open-app.ts';

/** A hand holds the brush this far above its tip. */
const HELD_AT_M = 0.085;
const RAISED_M = 0.03;
const PRESSED_M = -0.009;
/** Three loose lines that are no character. */
const SCRIBBLE: Stroke[] = [
  [
    [0.15, 0.8],
    [0.3, 0.2],
    [0.45, 0.85],
    [0.6, 0.25],
  ],
  [
    [0.85, 0.15],
    [0.2, 0.5],
    [0.9, 0.6],
  ],
  [
    [0.8, 0.9],
    [0.75, 0.3],
  ],
];

/** The visitor's brush, in a hand or at the end of a ray. */
export class Writer {
  readonly #app: App;
  readonly #input: Input;
  readonly #isInHand: boolean;

  constructor(app: App, input = app.input, isInHand = input.kind === 'hand' || input.kind === 'controller') {
    this.#app = app;
    this.#input = input;
    this.#isInHand = isInHand;
  }

  async dip(): Promise<void> {
    const stone = await this.#app.locate('visitor-inkstone');
    if (this.#isInHand) {
      await this.#hold(stone, 2 * RAISED_M);
      await this.#input.down();
      await this.#input.up();
    }
    await this.touch(stone);
    await this.lift(stone);
  }

  /** A place on the paper, from 0 to 1 with y down, in the room. */
  async onPaper(x: number, y: number): Promise<Vector3> {
    return new Vector3(x - 0.5, 0.5 - y, 0).applyMatrix4(await this.#app.matrixOf('paper'));
  }

  async touch(point: Vector3, heightM = PRESSED_M): Promise<void> {
    if (this.#isInHand) await this.#hold(point, RAISED_M);
    else await this.#input.aim(point);
    await this.#app.run(0.2, 10);
    await (this.#isInHand ? this.#hold(point, heightM) : this.#input.down());
    await this.#app.run(0.15, 20);
  }

  async move(point: Vector3, heightM = PRESSED_M): Promise<void> {
    await (this.#isInHand ? this.#hold(point, heightM) : this.#input.aim(point));
  }

  async lift(point: Vector3): Promise<void> {
    await (this.#isInHand ? this.#hold(point, RAISED_M) : this.#input.up());
    await this.#app.run(0.1, 20);
  }

  /** In the guide's square. `every` is how many of a stroke's even points one frame covers. */
  async write(strokes: readonly Stroke[], every = 4, frameS = 0.12): Promise<void> {
    const guide = await this.#app.matrixOf('guide');
    const usualFrameS = this.#input.frameS;
    this.#input.frameS = frameS;
    for (const stroke of strokes) {
      const points = evenPoints(stroke)
        .filter((_, index, all) => index % every === 0 || index === all.length - 1)
        .map(({ x, y }) => new Vector3(x - 0.5, 0.5 - y, 0).applyMatrix4(guide));
      await this.touch(points[0]);
      for (const point of points.slice(1)) await this.move(point);
      await this.lift(points.at(-1));
    }
    this.#input.frameS = usualFrameS;
  }

  #hold(tip: Vector3, heightM: number): Promise<void> {
    return this.#input.moveGrip(tip.clone().setY(tip.y + HELD_AT_M + heightM));
  }
}

/** The strokes of the lesson's character, once the page has them too. */
export async function modelStrokes(app: App): Promise<Stroke[]> {
  const { activities } = await shippedPack();
  const { character } = activities.find(({ id }) => id === app.view().lesson.activity);
  const glyphs = await app.page.evaluate(
    async (path) => (await fetch(path)).json(),
    `/glyphs/${character}.json`,
  );
  const { medians } = glyphSetSchema.parse(glyphs).target;
  await app.locate('guide');
  return medians;
}

/** A good attempt follows the guide and ends by itself. A poor one is a scribble, and ends by the button. */
export async function play(app: App, quality: 'good' | 'poor' = 'good'): Promise<void> {
  const model = await modelStrokes(app);
  const writer = new Writer(app);
  await writer.dip();
  await writer.write(quality === 'good' ? model : SCRIBBLE);
  if (quality === 'poor') await app.input.click('done');
  await app.until(({ lesson }) => lesson?.step === 'respond', 15);
}
