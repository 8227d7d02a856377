import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { expect, it, onTestFinished, vi } from 'vitest';
import { WebSocket, WebSocketServer } from 'ws';
import { Link } from '../../../src/headset/link/link.ts';

it('gives up a socket that has gone silent without closing, and connects again', async () => {
  const server = new WebSocketServer({ port: 0, host: '127.0.0.1' });
  const abilities = {
    claude: true,
    up: ['claude'],
    venuePicks: false,
    scriptOnly: false,
    hears: true,
    speaks: true,
  };
  let connections = 0;
  server.on('connection', (socket) => {
    connections += 1;
    socket.send(JSON.stringify({ type: 'abilities', abilities }));
  });
  await once(server, 'listening');
  const link = new Link(20);
  onTestFinished(() => {
    link.close();
    server.close();
  });
  link.connect(`ws://127.0.0.1:${(server.address() as AddressInfo).port}`, WebSocket);
  await new Promise((resolve) => link.onStatus(resolve));

  const call = link.call(
    (id) => ({ type: 'recognise', call: id, language: 'ko' }),
    new AbortController().signal,
  );
  await expect(call.next()).rejects.toThrow('the server was lost');
  await vi.waitFor(() => expect([connections, link.status.connected]).toEqual([2, true]), 30_000);
});
