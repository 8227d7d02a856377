import { join } from 'node:path';
import type { Page } from 'playwright-core';
import { Matrix4, Quaternion, Vector3 } from 'three';
import type { Step } from '../../../src/content/schema/vocabulary.ts';
import type { Notice } from '../../../src/engine/visit/notice.ts';
import type { Card, VisitView } from '../../../src/engine/visit/view.ts';
import { FlatInput } from './flat-input.ts';
import type { Report } from './in-page/driver.ts';
import type { Pose, Side } from './in-page/headset.ts';
import type { Input, Target } from './input.ts';
import type { AppOptions } from './open-page.ts';
import { SpatialInput } from './spatial-input.ts';

const KINDS = {
  quest: 'controller',
  hands: 'hand',
  gaze: 'gaze',
  desktop: 'mouse',
  tablet: 'touch',
} as const;
/** The slowest rate at which the app still takes each frame's whole time. */
const FAST_FORWARD_FPS = 4;
/** Where the left hand points while it is not in use. */
const AT_REST = [-0.3, 0, -0.2] as const;
const SIGN = { rad: 0.2, framesASwing: 7 };
const APPEARS_WITHIN_S = 2;
export const LOADED = '[data-testid=enter-xr]:enabled, [role=alert]';
const SCREENS = process.env.MUNAN_SCREENS ?? 'test-results/screens';

/** The app in a browser, with a visitor's means and no others. Its time passes only within these calls. */
export class App {
  readonly page: Page;
  readonly options: AppOptions;
  /** The right hand, or the mouse or finger. */
  readonly input: Input;
  /** Throws if the page had an error, or asked anything of another host. */
  readonly close: () => Promise<void>;
  /** The rate of `until`. */
  fps = FAST_FORWARD_FPS;
  readonly #left: Input;
  #report: Report | undefined;
  #notices: Notice[] = [];

  constructor(page: Page, options: AppOptions, close: () => Promise<void>) {
    const kind = KINDS[options.device];
    const isFlat = kind === 'mouse' || kind === 'touch';
    this.page = page;
    this.options = options;
    this.close = close;
    this.input = isFlat ? new FlatInput(this, kind) : new SpatialInput(this, kind, 'right');
    this.#left = isFlat ? this.input : new SpatialInput(this, kind, 'left');
  }

  get nowS(): number {
    return this.#report?.nowS ?? 0;
  }

  /** How many visits have begun. */
  get visits(): number {
    return this.#report?.visits ?? 0;
  }

  /** Where the app last drew from, in the room. In a headset that is the left eye. */
  get eye(): Vector3 {
    return new Vector3(...this.#report.eye);
  }

  inputFor(side: Side): Input {
    return side === 'left' ? this.#left : this.input;
  }

  view(): VisitView {
    if (!this.#report?.view) throw new Error('No visit has begun.');
    return this.#report.view;
  }

  notices(): Notice[] {
    return [...this.#notices];
  }

  /** Her lines so far. */
  said(): string[] {
    return this.#notices.flatMap((notice) => (notice.type === 'line' ? [notice.line.text] : []));
  }

  /** Opens the page again, as staff would, and waits for the room. */
  async reload(): Promise<void> {
    await this.page.reload();
    await this.page.locator(LOADED).first().waitFor();
    this.#report = undefined;
    this.#notices = [];
  }

  /** Through the start page. */
  async enter(): Promise<void> {
    const isFlat = this.input instanceof FlatInput;
    if (this.options.microphoneWav) {
      await this.page.getByTestId('allow-microphone').click();
      await this.page.getByTestId('allow-microphone').waitFor({ state: 'detached' });
    }
    await this.page.getByTestId(isFlat ? 'enter-screen' : 'enter-xr').click();
    await this.page.locator('.start').waitFor({ state: 'detached' });
    if (isFlat) {
      // A function, since the page's content security policy lets no text be run as script.
      const fillsPage = () =>
        document.querySelector('canvas').clientHeight === document.querySelector('.stage').clientHeight;
      await this.page.waitForFunction(fillsPage, null, { polling: 20 });
    }
    await this.run(0.3);
    if (!isFlat) await this.#left.aim(AT_REST);
  }

  /** Through the arrival's screens, as the options say, until she begins to greet. */
  async arrive(): Promise<void> {
    const {
      language = 'ko',
      age = 'adult',
      consent = true,
      keep = false,
      mood = 'skip',
      accessible = false,
      captionsOnly = false,
    } = this.options;
    const answers = [
      'seal',
      `language:${language}`,
      `age:${age}`,
      'understood',
      `consent:${consent ? 'yes' : 'no'}`,
      `keep:${keep ? 'yes' : 'no'}`,
    ];
    const listen = captionsOnly ? 'listen:captions' : 'listen:sound';
    const endS = this.nowS + 60;
    while (!(await this.has(listen))) {
      if (this.nowS > endS) throw new Error('Arriving never reached its last question.');
      const shown = await this.names('');
      const answer = answers.find((name) => shown.includes(name));
      if (answer) await this.input.click(answer);
      await this.run(0.25, this.fps);
    }
    if (accessible) await this.input.click('accessible');
    await this.input.click(listen);
    await this.run(0.1);
    if (await this.has(`mood:${mood}`)) {
      await this.input.click(`mood:${mood}`);
      await this.run(0.1);
    }
  }

  async run(seconds: number, fps = 30, untilChange = false): Promise<void> {
    this.#report = await this.page.evaluate((args) => driver.run(...args), [seconds, fps, untilChange]);
    this.#notices.push(...this.#report.notices);
  }

  /** Fast-forwards, turning any caption that waits for its reader. */
  async until(holds: (view: VisitView) => unknown, withinS = 300): Promise<void> {
    const endS = this.nowS + withinS;
    while (!this.#report?.view || !holds(this.view())) {
      if (this.nowS >= endS - 0.01) {
        throw new Error(
          `After ${withinS} s, ${holds} is still false of ${JSON.stringify(this.#report?.view)}`,
        );
      }
      await this.run(Math.min(endS - this.nowS, 30), this.fps, true);
      if (this.options.captionsOnly && (await this.has('next'))) await this.input.click('next');
    }
  }

  async choose(card: Card): Promise<void> {
    await this.input.click(`card:${card.id}`);
  }

  /** Agrees to whatever she offers until the step begins, and lets the view settle on it. */
  async reachStep(activity: string, step: Step): Promise<void> {
    const isThere = ({ lesson }: VisitView) => lesson?.activity === activity && lesson.step === step;
    const wayOn = ({ cards, attitude, lesson }: VisitView) =>
      attitude === 'listening' && !lesson
        ? cards.find(({ kind }) => kind === 'yes' || kind === 'go-on')
        : undefined;
    for (;;) {
      await this.until((view) => isThere(view) || view.ended || wayOn(view));
      if (isThere(this.view())) return this.run(2.5, 8);
      if (this.view().ended) throw new Error(`The visit ended before the ${step} of ${activity}.`);
      await this.run(1, this.fps);
      const card = wayOn(this.view());
      if (card) await this.choose(card);
    }
  }

  async has(name: string): Promise<boolean> {
    return (await this.page.evaluate((sought) => driver.locate(sought), name)) !== undefined;
  }

  /** Of everything visible whose name begins so. */
  names(prefix: string): Promise<string[]> {
    return this.page.evaluate((sought) => driver.names(sought), prefix);
  }

  /** What a panel or a button says. */
  words(name: string): Promise<string[]> {
    return this.page.evaluate((sought) => driver.words(sought), name);
  }

  async locate(target: Target): Promise<Vector3> {
    if (typeof target !== 'string')
      return target instanceof Vector3 ? target.clone() : new Vector3(...target);
    return new Vector3().setFromMatrixPosition(await this.matrixOf(target));
  }

  async matrixOf(name: string): Promise<Matrix4> {
    for (const endS = this.nowS + APPEARS_WITHIN_S; this.nowS < endS; await this.run(0.05, 20)) {
      const matrix = await this.page.evaluate((sought) => driver.locate(sought), name);
      if (matrix) return new Matrix4().fromArray(matrix);
    }
    throw new Error(`Nothing named "${name}" is in view.`);
  }

  /** In the room's axes. It takes effect in the next frame. */
  async moveHead(position: Target, orientation = new Quaternion()): Promise<void> {
    const pose = this.toHeadset(await this.locate(position), orientation);
    await this.page.evaluate((each) => driver.headset.moveHead(each), pose);
  }

  /** Nods or shakes the head, from where it is, and waits a moment. */
  async sign(sign: 'nod' | 'shake'): Promise<void> {
    const swings = sign === 'nod' ? [-1, 1] : [1, -2, 1];
    const axis = sign === 'nod' ? [1, 0, 0] : [0, 1, 0];
    for (const swing of swings) {
      for (let frame = 0; frame < SIGN.framesASwing; frame++) {
        const turn = new Quaternion().setFromAxisAngle(
          new Vector3(...axis),
          (swing * SIGN.rad) / SIGN.framesASwing,
        );
        await this.page.evaluate((each) => driver.headset.turnHead(each), turn.toArray());
        await this.run(1 / 30);
      }
    }
    await this.run(0.3);
  }

  toHeadset(position: Vector3, orientation: Quaternion): Pose {
    const fromRoom = new Matrix4().fromArray(this.#report.matrix).invert();
    const turn = new Quaternion().setFromRotationMatrix(fromRoom);
    return [position.clone().applyMatrix4(fromRoom).toArray(), turn.multiply(orientation).toArray()];
  }

  async toScreen(point: Vector3): Promise<{ x: number; y: number }> {
    const { x, y, z } = point.clone().applyMatrix4(new Matrix4().fromArray(this.#report.matrix));
    if (Math.max(Math.abs(x), Math.abs(y), Math.abs(z)) > 1)
      throw new Error(`${point.toArray()} is off the screen.`);
    const box = await this.page.evaluate(() =>
      document.querySelector('canvas').getBoundingClientRect().toJSON(),
    );
    return { x: box.x + ((x + 1) / 2) * box.width, y: box.y + ((1 - y) / 2) * box.height };
  }

  /** Draws one frame in full, and returns the path of its picture. */
  async screenshot(name: string): Promise<string> {
    const path = join(SCREENS, `${name}.png`);
    await this.page.evaluate(() => driver.draw());
    await this.page.screenshot({ path });
    return path;
  }
}
