import { upgradeWebSocket } from '@hono/node-server';
import type { Context, MiddlewareHandler } from 'hono';
import type { WSEvents } from 'hono/ws';

const POLICY_VIOLATION = 1008;
/** Ten times the cards of 400 headsets. */
const MOST_UNSENT_BYTES = 4 * 1024 * 1024;

export interface StaffSocket {
  send(text: string): void;
}

/** What `ws` gives beyond Hono's own type. */
interface RawSocket {
  bufferedAmount: number;
  terminate(): void;
}

/** A socket that only tells. `subscribe` returns the call that stops the telling. */
export function staffSocket(
  subscribe: (socket: StaffSocket, context: Context) => () => void,
): MiddlewareHandler {
  return upgradeWebSocket((context): WSEvents => {
    let unsubscribe: (() => void) | undefined;
    return {
      onOpen(_, socket): void {
        const raw = socket.raw as RawSocket;
        // A tablet that has left the network is dropped, and is told everything afresh when it is back.
        const send = (text: string): void =>
          raw.bufferedAmount > MOST_UNSENT_BYTES ? raw.terminate() : socket.send(text);
        unsubscribe = subscribe({ send }, context);
      },
      onMessage: (_, socket) => socket.close(POLICY_VIOLATION, 'This socket takes no messages.'),
      onClose: () => unsubscribe?.(),
    };
  });
}
