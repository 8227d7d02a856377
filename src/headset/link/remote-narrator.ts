import { Breaker } from '../../engine/narrate/breaker.ts';
import type { Narrator } from '../../engine/narrate/narrator.ts';
import { systemClock } from '../../models/system-clock.ts';
import type { ServerTier } from '../../protocol/messages.ts';
import type { Link } from './link.ts';

const PROBE_WITHIN_MS = 5000;

/** They outlast a visit, as the link does. */
const breakers = new WeakMap<Link, Partial<Record<ServerTier, Breaker>>>();

/** The server has breakers of its own. This one is for a network that has gone quiet with the socket still open. */
function breakerOn(link: Link, tier: ServerTier): Breaker {
  const known = breakers.get(link)?.[tier];
  if (known) return known;
  const breaker = new Breaker({
    clock: systemClock,
    async probe(): Promise<void> {
      // With the tier off at the server, there is nothing left for this breaker to know.
      if (!link.status.up.includes(tier)) return;
      await link.call((call) => ({ type: 'probe', call, tier }), AbortSignal.timeout(PROBE_WITHIN_MS)).next();
    },
  });
  breakers.set(link, { ...breakers.get(link), [tier]: breaker });
  return breaker;
}

/** A model by way of the server, which holds the key and writes the prompt. */
export function remoteNarrator(link: Link, tier: ServerTier = 'claude'): Narrator {
  const breaker = breakerOn(link, tier);
  return {
    tier,
    get picks(): boolean {
      return tier === 'venue' && link.status.venuePicks;
    },
    isUp: () => breaker.isUp && link.status.up.includes(tier),
    trip: (cause) => breaker.trip(cause),
    async *word(request, signal): AsyncGenerator<string> {
      for await (const reply of link.call((call) => ({ type: 'word', call, tier, request }), signal)) {
        if (reply.type === 'text') yield reply.text;
      }
    },
  };
}
