import type { FloorCard } from '../../protocol/floor.ts';

export type CardState =
  'off' | 'asleep' | 'door' | 'cleaning' | 'free' | 'arriving' | 'ready' | 'paused' | 'held' | 'visiting';

/** The one thing that an attendant needs to know of a headset. */
export function stateOf({ connection, status, needsCleaning }: FloorCard): CardState {
  if (connection !== 'live' || !status) {
    if (needsCleaning) return 'cleaning';
    return connection === 'asleep' ? 'asleep' : 'off';
  }
  if (status.stage === 'door' || status.stage === 'waiting') {
    if (needsCleaning) return 'cleaning';
    return status.stage === 'door' ? 'door' : 'free';
  }
  if (status.isPaused) return 'paused';
  return status.visit?.isHeld ? 'held' : status.stage;
}

export function isInUse(card: FloorCard): boolean {
  return ['arriving', 'ready', 'paused', 'held', 'visiting'].includes(stateOf(card));
}

/** When its visit will be over at the latest. A pause puts that off. */
export function freeAtMs({ status, statusAtMs }: FloorCard, nowMs: number): number | undefined {
  if (!status?.visit) return undefined;
  return Math.max(nowMs, (status.isPaused ? nowMs : statusAtMs) + 1000 * status.visit.leftS);
}
