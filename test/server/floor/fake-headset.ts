import { randomUUID } from 'node:crypto';
import { vi } from 'vitest';
import type { HeadsetStatus, Order, VisitStatus } from '../../../src/protocol/floor-messages.ts';
import type { TestServer } from '../start-test-server.ts';

export function visitStatus(changes: Partial<VisitStatus> = {}): VisitStatus {
  return {
    id: randomUUID(),
    phase: 'greeting',
    lesson: null,
    lengthS: 900,
    leftS: 900,
    tier: 'script',
    audience: 'adult',
    accessible: false,
    canRewind: false,
    isHeld: false,
    sharing: 'hidden',
    caption: null,
    ...changes,
  };
}

/** A real link that reports what a test tells it to, and keeps the orders that it gets. */
export async function fakeHeadset(server: TestServer, caller: ReturnType<TestServer['pairHeadset']>) {
  const link = await server.openLink(caller);
  const orders: Order[] = [];
  link.onOrder((order) => orders.push(order));
  const status: HeadsetStatus = {
    stage: 'waiting',
    language: 'ko',
    content: server.services.content.current.version,
    battery: null,
    isPaused: false,
    isMuted: false,
    text: null,
    visit: null,
    lastVisit: null,
    usedBooking: null,
    alerts: [],
  };
  function report(changes: Partial<HeadsetStatus> = {}) {
    link.send({ type: 'floor', report: { kind: 'status', status: Object.assign(status, changes) } });
  }
  const standing = () => orders.findLast((order) => order.kind === 'standing')?.standing;
  report();
  await eventually(() => standing());
  const commands = () => orders.filter(({ kind }) => kind !== 'standing');
  return { id: caller.headset.id, caller, link, report, standing, commands };
}

export function eventually<Value>(holds: () => Value) {
  return vi.waitUntil(holds, { timeout: 50_000, interval: 10 });
}
