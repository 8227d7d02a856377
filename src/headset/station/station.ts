import type { XRState } from '@react-three/xr';
import { Group } from 'three';
import { PutDown } from '../arrival/put-down.ts';
import { isPressed } from '../input/is-pressed.ts';
import { PointerMark } from '../input/pointer-mark.ts';
import { Pointers } from '../input/pointers.ts';
import { ScreenInput } from '../input/screen-input.ts';
import { XrInput } from '../input/xr-input.ts';
import type { Focus, Viewpoint } from '../lesson/activity-scene.ts';
import { createNowSpeaking } from '../speech/now-speaking.ts';
import { StaffDesk } from '../staff/staff-desk.ts';
import { Panels } from '../ui/panels.ts';
import { ScreenCamera } from '../view/screen-camera.ts';
import { Seat } from '../view/seat.ts';
import { PAGE, Surround } from '../view/surround.ts';
import { Veil } from '../view/veil.ts';
import { FrameClock } from './frame-clock.ts';
import type { LinkSettings } from './link-settings.ts';
import type { Exhibit } from './load-exhibit.ts';
import { Transcript } from './transcript.ts';

/** What the visit wants of the view. */
export interface Staging {
  focus: Focus;
  viewpoint: Viewpoint | null;
  clearsLeft: boolean;
  /** The hands are at work, so a drag does not turn the view. */
  isAttempt: boolean;
}

/** How a visitor came to be gone: the headset lies still, it has slept, or staff said so. */
export type Leaving = 'put-down' | 'slept' | 'staff';

type XrNow = Pick<XRState, 'inputSourceStates' | 'originReferenceSpace' | 'session'>;

const LONGEST_STEP_S = 0.25;
/** A headset that drew nothing for this long was asleep, and so has been off somebody's head. */
const ASLEEP_S = 30;
const PAUSED_DARKNESS = 0.7;

/** One headset or screen: all that stays in place while visitors come and go. */
export class Station {
  readonly object = new Group();
  readonly exhibit: Exhibit;
  readonly settings: LinkSettings;
  readonly transcript: Transcript;
  readonly staff: StaffDesk;
  readonly clock = new FrameClock();
  readonly pointers = new Pointers();
  readonly panels = new Panels();
  readonly speaking = createNowSpeaking();
  readonly surround = new Surround();
  readonly veil = new Veil();
  readonly seat = new Seat();
  readonly screenCamera = new ScreenCamera();
  readonly screenInput = new ScreenInput(this.pointers);
  readonly xrInput = new XrInput(this.pointers, this.seat.origin);
  /** The one large leaf in front of the visitor, for questions, notices and the keyboard. */
  readonly page = this.panels.create({ name: 'page', ...PAGE, distanceM: 1, overlay: true });
  readonly staging: Staging = { focus: 'host', viewpoint: null, clearsLeft: false, isAttempt: false };
  /** Whatever is going on just now: a step of arriving, or the visit. */
  eachFrame: ((deltaS: number) => void) | undefined;
  onLeave: ((how: Leaving) => void) | undefined;
  isSpaceBarHeld = false;

  readonly #putDown = new PutDown(this.pointers.head);
  readonly #marks = [this.pointers.left, this.pointers.right, this.pointers.gaze].map(
    (pointer) => new PointerMark(pointer),
  );

  constructor(exhibit: Exhibit, settings: LinkSettings) {
    this.exhibit = exhibit;
    this.settings = settings;
    this.transcript = new Transcript(settings.language);
    this.staff = new StaffDesk(this);
    this.surround.page.add(this.page.object);
    this.object.add(exhibit.room.object, exhibit.figure.object, this.surround.object, this.veil.object);
    this.object.add(...this.#marks.map(({ object }) => object));
  }

  get isPageOpen(): boolean {
    return this.page.areas.length > 0;
  }

  frame(elapsedS: number, aspect: number, xr: XrNow, xrFrame: XRFrame | undefined): void {
    const deltaS = Math.min(elapsedS, LONGEST_STEP_S);
    const { pointers, exhibit } = this;
    if (pointers.immersive && xr.session && elapsedS > ASLEEP_S) this.onLeave?.('slept');
    pointers.immersive = xr.session !== undefined;

    const { isPageOpen } = this;
    const { isPaused } = this.staff;
    this.surround.object.visible = !isPaused;
    this.surround.left.visible = !isPageOpen && !this.staging.clearsLeft;
    this.surround.right.visible = !isPageOpen;
    if (pointers.immersive) this.#followHead(deltaS, isPageOpen, xr.originReferenceSpace, xrFrame);
    else this.#moveCamera(deltaS, isPageOpen, aspect);

    this.xrInput.read(xr.inputSourceStates, xrFrame, xr.originReferenceSpace);
    for (const pointer of pointers.all) pointer.beginFrame();
    this.screenInput.read(pointers.immersive ? null : this.screenCamera.camera);

    if (pointers.immersive && this.#putDown.hasHappened(deltaS, pointers.all.some(isPressed)))
      this.onLeave?.('put-down');
    this.staff.update(deltaS);
    this.clock.tick();
    this.panels.update(deltaS, pointers.all);
    if (!isPaused) this.eachFrame?.(deltaS);
    if (this.staging.isAttempt) this.screenCamera.turnBack();
    else this.screenCamera.lookAround(this.screenInput.contacts);

    exhibit.figure.direction.visitorEye.copy(pointers.head.position);
    exhibit.figure.update(deltaS);
    exhibit.room.update(deltaS);
    this.veil.update(deltaS, isPaused ? PAUSED_DARKNESS : 0);
    this.screenInput.showCursor(pointers.mouse);
    for (const mark of this.#marks) mark.update(pointers.head.position);
  }

  #followHead(deltaS: number, isPageOpen: boolean, space?: XRReferenceSpace, xrFrame?: XRFrame): void {
    const viewer = space && xrFrame?.getViewerPose(space);
    if (viewer) {
      if (this.seat.update(viewer, space)) this.veil.blink();
      this.xrInput.readHead(viewer);
    }
    this.surround.placeInRoom(deltaS, isPageOpen ? 'page' : this.staging.focus, this.pointers.head);
  }

  #moveCamera(deltaS: number, isPageOpen: boolean, aspect: number): void {
    const { screenCamera, pointers, staging } = this;
    if (isPageOpen) screenCamera.update(deltaS, aspect, 'page', null);
    else screenCamera.update(deltaS, aspect, staging.focus, staging.viewpoint);
    pointers.head.position.copy(screenCamera.camera.position);
    pointers.head.orientation.copy(screenCamera.camera.quaternion);
    this.surround.placeOnScreen(deltaS, isPageOpen ? 'page' : staging.focus, screenCamera);
  }
}
