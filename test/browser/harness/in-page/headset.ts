import { metaQuest3, P_INPUT_SOURCE, P_SPACE, XRDevice, XRSession } from 'iwer';

export type HeadsetKind = 'quest' | 'hands' | 'gaze';
export type Side = 'left' | 'right';
/** A position and a quaternion, in the headset's own space. */
export type Pose = [position: number[], orientation: number[]];

/** Away from the origin and turned, so that a room which was not placed would show. */
const STANDS_AT = { x: 0.4, z: -0.3, yawRad: 0.6 };

/** An emulated Quest 3, or a device with only hands, or with only a gaze that a pinch confirms. */
export class Headset {
  readonly device: XRDevice;
  readonly #kind: HeadsetKind;

  constructor(kind: HeadsetKind, eyeHeightM: number, stereoEnabled: boolean) {
    this.#kind = kind;
    const bare = {
      ...metaQuest3,
      name: 'Bare headset',
      supportedFeatures: ['viewer', 'local', 'local-floor', 'hand-tracking'],
    };
    this.device = new XRDevice(kind === 'quest' ? metaQuest3 : bare, { stereoEnabled });
    this.device.installRuntime({ forceInstall: true });
    this.device.position.set(STANDS_AT.x, eyeHeightM, STANDS_AT.z);
    this.device.quaternion.set(0, Math.sin(STANDS_AT.yawRad / 2), 0, Math.cos(STANDS_AT.yawRad / 2));
    if (kind === 'quest') return;

    for (const name of ['frameRate', 'supportedFrameRates', 'updateTargetFrameRate'])
      delete XRSession.prototype[name];
    Object.assign(window, { XRWebGLBinding: undefined });
    if (kind === 'hands') this.device.primaryInputMode = 'hand';
    else {
      for (const controller of Object.values(this.device.controllers)) {
        controller.connected = false;
        controller.inputSource[P_INPUT_SOURCE].targetRayMode = 'transient-pointer';
      }
    }
  }

  moveHead([position, orientation]: Pose): void {
    this.device.position.set(...position);
    this.device.quaternion.set(...orientation);
  }

  /** By a quaternion, about the head's own axes. */
  turnHead(turn: number[]): void {
    const { quaternion } = this.device;
    quaternion.multiply(quaternion.clone().set(...turn));
  }

  move(side: Side, [position, orientation]: Pose): void {
    this.#input(side).position.set(...position);
    this.#input(side).quaternion.set(...orientation);
  }

  connect(side: Side, connected: boolean): void {
    this.#input(side).connected = connected;
  }

  /** Returns where the grip now is from the ray's origin, which for a hand changes with the pinch. */
  press(side: Side, pressure: number): number[] {
    const input = this.#input(side);
    if (this.#kind !== 'hands') {
      input.updateButtonValue('trigger', pressure);
      return [0, 0, 0];
    }
    input.setPinchValueImmediate(pressure > 0 ? 1 : 0);
    input.updateHandPose();
    const [thumb, forefinger] = ['thumb-tip', 'index-finger-tip'].map(
      (joint) => input.inputSource.hand.get(joint)[P_SPACE].offsetMatrix,
    );
    return [12, 13, 14].map((index) => (thumb[index] + forefinger[index]) / 2);
  }

  #input(side: Side) {
    return this.#kind === 'hands' ? this.device.hands[side] : this.device.controllers[side];
  }
}
