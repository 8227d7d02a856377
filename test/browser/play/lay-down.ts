import { Euler, Quaternion } from 'three';
import { PUT_DOWN_AFTER_S } from '../../../src/headset/arrival/put-down.ts';
import { VISITOR_EYE } from '../../../src/stage/layout.ts';
import type { App } from '../harness/open-app.ts';

/** Takes the headset off, and leaves it on a table until it has noticed. */
export async function layDown(app: App): Promise<void> {
  await app.moveHead([0.4, 0.2, 0]);
  await app.run(PUT_DOWN_AFTER_S.away + 1, 4);
}

/** Puts it on a head, which is never quite still. */
export async function putOn(app: App): Promise<void> {
  for (let beat = 0; beat < 12 && (await app.has('begin')); beat++) {
    const sway = new Quaternion().setFromEuler(new Euler(0, 0.02 * (beat % 2), 0));
    await app.moveHead([VISITOR_EYE.x, VISITOR_EYE.y, VISITOR_EYE.z], sway);
    await app.run(0.5, 4);
  }
}
