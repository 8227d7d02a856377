import type { Socket } from 'node:net';

/** A socket is admitted once and stays open all day, so it must go when its pairing or login does. */
export class OpenSockets {
  readonly #isStillAllowed = new Map<Socket, () => boolean>();

  watch(socket: Socket, isStillAllowed: () => boolean): void {
    this.#isStillAllowed.set(socket, isStillAllowed);
    socket.once('close', () => this.#isStillAllowed.delete(socket));
  }

  closeDisallowed(): void {
    for (const [socket, isStillAllowed] of this.#isStillAllowed) if (!isStillAllowed()) socket.destroy();
  }
}
