import { expect, test } from 'vitest';
import { StandingOrders } from '../../../src/headset/staff/standing-orders.ts';
import { NO_GALLERY_ORDERS, type Standing } from '../../../src/protocol/floor-messages.ts';

function storage() {
  const items = new Map<string, string>();
  return { getItem: (key) => items.get(key) ?? null, setItem: (key, value) => void items.set(key, value) };
}

const standing = (gallery: Partial<Standing['gallery']> = {}): Standing => ({
  retention: { linesDays: 3, visitDays: 30 },
  gallery: { ...NO_GALLERY_ORDERS, ...gallery },
  court: 'off',
  scriptOnly: false,
  booking: { id: 'first', answers: { language: 'en' } },
  isWatched: true,
});

test('a booking that was used is not used again, however often the server sends it', () => {
  const orders = new StandingOrders(storage());
  orders.take(standing());
  orders.usedBooking = orders.booking.id;
  orders.take(standing());
  expect(orders.booking).toBeNull();
});

test.each([
  ['pause', 'none'],
  ['evacuate', 'evacuate'],
] as const)('with the server lost, %s becomes %s, and nobody waits for a group', (halt, after) => {
  const orders = new StandingOrders(storage());
  orders.take(standing({ halt, holdsForGroup: true, shortVisit: 'tea' }));
  orders.loseServer();
  expect(orders.now).toMatchObject({ booking: null, isWatched: false });
  expect(orders.now.gallery).toMatchObject({ halt: after, holdsForGroup: false, shortVisit: 'tea' });
});

test('retention and the court preset outlast a reload with no server, and a booking does not', () => {
  const kept = storage();
  expect(new StandingOrders(kept).retention).toBeUndefined();
  new StandingOrders(kept).take(standing());
  expect(new StandingOrders(kept)).toMatchObject({
    retention: { linesDays: 3, visitDays: 30 },
    now: { court: 'off' },
    booking: null,
  });
});
