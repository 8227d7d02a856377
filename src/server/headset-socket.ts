import { upgradeWebSocket } from '@hono/node-server';
import type { MiddlewareHandler } from 'hono';
import type { WSEvents } from 'hono/ws';
import { headsetMessageSchema, readMessage, type ServerMessage } from '../protocol/messages.ts';
import { type ClipMessage, packClip } from '../protocol/sound-frames.ts';
import type { Floor, Presence } from './floor/open-floor.ts';
import { HeadsetSession } from './headset-session.ts';
import type { Services } from './services.ts';

const POLICY_VIOLATION = 1008;

/** No message names a headset: whatever comes on a socket is taken as from the one that was admitted. */
export function headsetSocket(services: Services, floor: Floor): MiddlewareHandler {
  const { content } = services;
  return upgradeWebSocket((context): WSEvents => {
    const headset = context.get('headset');
    let session: HeadsetSession | undefined;
    let presence: Presence | undefined;
    let stopTellingContent: (() => void) | undefined;
    return {
      onOpen(_, socket): void {
        const send = (message: ServerMessage | ClipMessage): void =>
          socket.send(message.type === 'clip' ? packClip(message) : JSON.stringify(message));
        const tellContent = (): void =>
          send({ type: 'content', version: content.current.version, withdrawn: content.withdrawn });
        session = new HeadsetSession(services, send);
        tellContent();
        stopTellingContent = content.onChange(tellContent);
        presence = floor.join(headset, (order) => send({ type: 'order', order }));
      },
      onMessage({ data }, socket): void {
        if (data instanceof ArrayBuffer) {
          const objection = session?.microphone.take(data);
          if (objection) socket.close(POLICY_VIOLATION, objection);
          return;
        }
        const message = typeof data === 'string' ? readMessage(headsetMessageSchema, data) : undefined;
        if (!message) socket.close(POLICY_VIOLATION, 'That is not a message of this protocol.');
        else if (message.type === 'floor') presence?.receive(message.report);
        else session?.receive(message);
      },
      onClose(): void {
        stopTellingContent?.();
        presence?.leave();
        session?.close();
      },
    };
  });
}
