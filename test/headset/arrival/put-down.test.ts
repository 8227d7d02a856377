import { Euler, Quaternion, Vector3 } from 'three';
import { expect, test } from 'vitest';
import { PUT_DOWN_AFTER_S, PutDown } from '../../../src/headset/arrival/put-down.ts';
import { VISITOR_EYE } from '../../../src/stage/layout.ts';

const FRAME_S = 1 / 72;
const SWAY_RAD = { head: 0.008, table: 0.0005 };

/** Returns a call that holds the headset somewhere, and says after how many seconds it counted as put down. */
function headset() {
  const head = { position: new Vector3(), orientation: new Quaternion() };
  const putDown = new PutDown(head);
  return (
    seconds: number,
    on: keyof typeof SWAY_RAD,
    { dropM = 0, pitchRad = 0, isPressing = false } = {},
  ) => {
    for (let nowS = 0; nowS < seconds; nowS += FRAME_S) {
      const swayRad = SWAY_RAD[on] * Math.sin(2 * nowS);
      head.position.copy(VISITOR_EYE).y -= dropM + swayRad / 10;
      head.orientation.setFromEuler(new Euler(pitchRad, swayRad, 0));
      if (putDown.hasHappened(FRAME_S, isPressing)) return Math.round(nowS);
    }
    return undefined;
  };
}

test.each([{ dropM: 0.5 }, { pitchRad: -1.4 }])('on a table %j, it is put down', (place) => {
  const hold = headset();
  hold(5, 'head');
  expect(hold(60, 'table', place)).toBe(PUT_DOWN_AFTER_S.away);
});

test('on a stand at the height of the eyes, it takes longer', () => {
  const hold = headset();
  hold(60, 'head');
  expect(hold(60, 'table')).toBeCloseTo(PUT_DOWN_AFTER_S.inPlace, -0.5);
});

test('a wearer is never taken for a table, whether they sit still, bend low or look down', () => {
  const hold = headset();
  for (const place of [{}, { dropM: 0.5 }, { pitchRad: -1.4 }])
    expect(hold(300, 'head', place)).toBeUndefined();
  expect(hold(60, 'table', { dropM: 0.5, isPressing: true })).toBeUndefined();
});

test('a tracker that has never shown a tremor is not judged by stillness alone', () => {
  expect(headset()(900, 'table')).toBeUndefined();
});
