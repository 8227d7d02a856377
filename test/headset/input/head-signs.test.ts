import { Euler, MathUtils, Quaternion, Vector3 } from 'three';
import { describe, expect, test } from 'vitest';
import { HeadSigns } from '../../../src/headset/input/head-signs.ts';
import { corpus, corpusRows } from '../../corpus.ts';

/** Where the head turns to, and how long it takes to get there. */
type Turn = [upDeg: number, leftDeg: number, seconds: number];

function signsIn(turns: Turn[], { fps = 72, facingDeg = 0 } = {}) {
  const signs = new HeadSigns();
  const position = new Vector3();
  const found = [];
  let from = [0, 0];
  for (const [upDeg, leftDeg, seconds] of [[0, 0, 0.5], ...turns, [...turns.at(-1).slice(0, 2), 0.5]]) {
    const frames = Math.round(seconds * fps);
    for (let frame = 1; frame <= frames; frame++) {
      const eased = (1 - Math.cos((Math.PI * frame) / frames)) / 2;
      const tremorDeg = 0.04 * Math.sin(frame * 2.1);
      const up = MathUtils.degToRad(MathUtils.lerp(from[0], upDeg, eased) + tremorDeg);
      const left = MathUtils.degToRad(MathUtils.lerp(from[1], leftDeg, eased) + facingDeg - tremorDeg);
      const orientation = new Quaternion().setFromEuler(new Euler(up, left, 0, 'YXZ'));
      found.push(signs.read({ position, orientation }, 1 / fps));
    }
    from = [upDeg, leftDeg];
  }
  return found.filter(Boolean);
}

const nod = (deg: number, seconds: number): Turn[] => [
  [-deg, 1, seconds],
  [0, 0, seconds],
];
const shake = (deg: number, seconds: number): Turn[] => [
  [0, deg, seconds],
  [-1, -deg, seconds],
  [0, 0, seconds],
];

describe.each([30, 72, 90])('at %i frames a second', (fps) => {
  test.each([
    [6, 0.15],
    [12, 0.25],
    [25, 0.5],
  ])('a nod and a shake of %i° in swings of %f s are each read once', (deg, seconds) => {
    expect(signsIn(nod(deg, seconds), { fps })).toEqual(['nod']);
    expect(signsIn(shake(deg * 0.8, seconds), { fps })).toEqual(['shake']);
  });
});

test('a shake is read whichever way the visitor faces', () => {
  expect(signsIn(shake(12, 0.25), { facingDeg: 180 })).toEqual(['shake']);
});

test.each<[string, Turn[]]>([
  [
    'a glance down at the cards',
    [
      [-20, 0, 0.3],
      [-20, 0, 0.4],
      [0, 0, 0.3],
    ],
  ],
  [
    'a glance up and back',
    [
      [15, 0, 0.25],
      [0, 0, 0.25],
    ],
  ],
  [
    'a glance aside and back',
    [
      [0, 25, 0.3],
      [0, 0, 0.3],
    ],
  ],
  [
    'reading one card and then another',
    [
      [0, 12, 0.25],
      [0, 12, 0.4],
      [0, -12, 0.3],
      [0, -12, 0.4],
      [0, 12, 0.3],
    ],
  ],
  ['looking about the room', shake(40, 1.2)],
  ['a slow bow', nod(40, 1)],
  ['a tremor', [...nod(2, 0.12), ...nod(2, 0.12), ...shake(1.5, 0.12)]],
  [
    'a glance at a card low to one side',
    [
      [-15, 20, 0.3],
      [0, 0, 0.3],
    ],
  ],
])('%s is no answer', (_, turns) => {
  expect(signsIn(turns)).toEqual([]);
});

test.skipIf(!corpus)('people who bow, wave, walk and jump seldom seem to answer', () => {
  const clips = corpusRows('motion.jsonl');
  const misread = clips.filter(({ frames }) => {
    const signs = new HeadSigns();
    return frames.some(({ head }) =>
      signs.read(
        { position: new Vector3(...head.p), orientation: new Quaternion(...head.q).normalize() },
        1 / 30,
      ),
    );
  });
  expect(misread.length / clips.length).toBeLessThan(0.15);
});
