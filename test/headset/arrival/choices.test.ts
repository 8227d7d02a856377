import { expect, test } from 'vitest';
import { type Answers, choicesOf } from '../../../src/headset/arrival/choices.ts';
import { type Booking, NO_GALLERY_ORDERS } from '../../../src/protocol/floor-messages.ts';

function choose(answers: Answers, booked?: Booking, shortVisit: string | null = null) {
  const booking = booked ? { id: 'booking', answers: booked } : null;
  return choicesOf(answers, { booking, gallery: { ...NO_GALLERY_ORDERS, shortVisit }, court: 'off' }, 'ko');
}

const AGREES = { audience: 'adult', consents: true, keeps: true } as const;

test.each<[string, Answers, Booking | undefined, boolean[]]>([
  ['nobody answered', {}, undefined, [false, false]],
  ['an adult agreed to one', { ...AGREES, consents: false }, undefined, [false, true]],
  ['someone of no stated age agreed', { ...AGREES, audience: undefined }, undefined, [false, false]],
  ['staff saw that the "adult" is a child', AGREES, { audience: 'child' }, [false, false]],
  ['staff booked an adult, who has not agreed', {}, { audience: 'adult' }, [false, false]],
  [
    'a guardian agreed to one',
    AGREES,
    { audience: 'child', guardian: { maySend: true, mayKeep: false } },
    [true, false],
  ],
])('when %s, the two consents are as they should be', (_, answers, booked, expected) => {
  const { consents, keeps } = choose(answers, booked);
  expect([consents, keeps]).toEqual(expected);
});

test('the short visit has its one activity, unless staff gave this visitor another length', () => {
  expect(choose({}, undefined, 'tea')).toMatchObject({ minutes: 6, activity: 'tea' });
  expect(choose({}, { minutes: 12 }, 'tea')).toMatchObject({ minutes: 12, activity: undefined });
});
