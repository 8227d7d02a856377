import { WebSocket as ReconnectingSocket } from 'partysocket';
import { Late } from '../../engine/narrate/late.ts';
import { Listeners } from '../../engine/visit/listeners.ts';
import type { Order } from '../../protocol/floor-messages.ts';
import {
  type Abilities,
  type ContentNews,
  type HeadsetMessage,
  readMessage,
  type ServerMessage,
  serverMessageSchema,
} from '../../protocol/messages.ts';
import { type ClipMessage, packMicrophone, unpackClip } from '../../protocol/sound-frames.ts';

export interface LinkStatus extends Abilities {
  connected: boolean;
}

const OFFLINE: LinkStatus = {
  connected: false,
  claude: false,
  up: [],
  venuePicks: false,
  scriptOnly: false,
  hears: false,
  speaks: false,
};
const RECONNECT = { minReconnectionDelay: 500, maxReconnectionDelay: 5000, maxEnqueuedMessages: 0 };

type Reply = Extract<ServerMessage, { call: number }> | ClipMessage;

/** The headset's one socket to the server. A visit goes on without it, and it reconnects by itself. */
export class Link {
  status = OFFLINE;
  /** The latest that the server said of its content. */
  content: ContentNews | undefined;
  readonly #statuses = new Listeners<LinkStatus>();
  readonly #orders = new Listeners<Order>();
  readonly #contents = new Listeners<ContentNews>();
  readonly #calls = new Map<number, (reply: Reply) => void>();
  #callCount = 0;
  #receivedCount = 0;
  #isDoubting = false;
  #socket: ReconnectingSocket | undefined;
  readonly #quietMs: number;

  /** A call that meets `quietMs` of silence is followed by a ping, which has twice that. */
  constructor(quietMs = 2500) {
    this.#quietMs = quietMs;
  }

  /** Node has no `WebSocket` of its own, so a caller there hands one in. */
  connect(url: string, WebSocket?: unknown): void {
    this.#socket = new ReconnectingSocket(url, [], { ...RECONNECT, WebSocket });
    this.#socket.binaryType = 'arraybuffer';
    this.#socket.addEventListener('message', ({ data }) =>
      this.#receive(typeof data === 'string' ? readMessage(serverMessageSchema, data) : unpackClip(data)),
    );
    this.#socket.addEventListener('close', () => {
      for (const [call, answer] of this.#calls)
        answer({ type: 'failed', call, cause: 'the server was lost' });
      this.#setStatus(OFFLINE);
    });
  }

  onStatus(listener: (status: LinkStatus) => void): () => void {
    return this.#statuses.add(listener);
  }

  onOrder(listener: (order: Order) => void): () => void {
    return this.#orders.add(listener);
  }

  onContent(listener: (news: ContentNews) => void): () => void {
    return this.#contents.add(listener);
  }

  /** With no server, the message is dropped. */
  send(message: HeadsetMessage): void {
    if (this.status.connected) this.#socket?.send(JSON.stringify(message));
  }

  sendSound(samples: Float32Array): void {
    if (this.status.connected) this.#socket?.send(packMicrophone(samples));
  }

  /** Sends a message and yields its replies until the call is done. Throws if it fails or is aborted. */
  async *call(messageFor: (call: number) => HeadsetMessage, signal: AbortSignal): AsyncGenerator<Reply> {
    if (!this.status.connected) throw new Error('there is no server');
    signal.throwIfAborted();
    const call = this.#callCount++;
    const replies: Reply[] = [];
    let wake = (): void => {};
    const answer = (reply: Reply): void => {
      replies.push(reply);
      wake();
    };
    const cancel = (): void => {
      this.send({ type: 'cancel', call, late: signal.reason instanceof Late });
      this.#calls.delete(call);
      answer({ type: 'failed', call, cause: 'the call was cancelled' });
    };
    this.#calls.set(call, answer);
    signal.addEventListener('abort', cancel, { once: true });
    this.send(messageFor(call));
    void this.#expectAnswer();
    try {
      for (;;) {
        const reply = replies.shift();
        if (reply?.type === 'done') return;
        if (reply?.type === 'failed') throw new Error(reply.cause);
        if (reply) yield reply;
        else
          await new Promise<void>((resolve) => {
            wake = resolve;
          });
      }
    } finally {
      signal.removeEventListener('abort', cancel);
      this.#calls.delete(call);
    }
  }

  close(): void {
    this.#socket?.close();
  }

  /** Lost Wi-Fi leaves a socket open for minutes, and every line would wait for a voice that never comes. */
  async #expectAnswer(): Promise<void> {
    if (this.#isDoubting) return;
    this.#isDoubting = true;
    if (await this.#isSilentFor(this.#quietMs)) {
      this.send({ type: 'ping', call: this.#callCount++ });
      if (await this.#isSilentFor(2 * this.#quietMs)) this.#socket?.reconnect();
    }
    this.#isDoubting = false;
  }

  async #isSilentFor(delayMs: number): Promise<boolean> {
    const countBefore = this.#receivedCount;
    // Unlike a timer's, this time does not pass while the page is suspended.
    await new Promise((resolve) => AbortSignal.timeout(delayMs).addEventListener('abort', resolve));
    return this.status.connected && this.#receivedCount === countBefore;
  }

  #receive(message: ServerMessage | ClipMessage | undefined): void {
    this.#receivedCount += 1;
    if (message?.type === 'abilities') this.#setStatus({ ...message.abilities, connected: true });
    else if (message?.type === 'order') this.#orders.tell(message.order);
    else if (message?.type === 'content') {
      this.content = message;
      this.#contents.tell(message);
    } else if (message) this.#calls.get(message.call)?.(message);
  }

  #setStatus(status: LinkStatus): void {
    if (status === this.status) return;
    this.status = status;
    this.#statuses.tell(status);
  }
}
