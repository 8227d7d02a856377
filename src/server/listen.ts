import { once } from 'node:events';
import type { Server } from 'node:http';
import { createServer, Server as SecureServer } from 'node:https';
import type { AddressInfo } from 'node:net';
import { serve } from '@hono/node-server';
import type { Hono } from 'hono';
import { WebSocketServer } from 'ws';
import { type CertificateFiles, readCertificate } from './https/read-certificate.ts';

/** A request with a full window of turns is under a tenth of this. */
const MAX_MESSAGE_BYTES = 512 * 1024;
const EVERY_ADDRESS = ['0.0.0.0', '::'];

export interface Listener {
  /** With no slash at the end. */
  origin: string;
  /** Takes up a certificate that was renewed on disk, with no break in service. */
  rereadCertificate(): Promise<void>;
  close(): Promise<void>;
}

export async function listen(
  fetch: Hono['fetch'],
  port: number,
  hostname: string,
  files?: CertificateFiles,
): Promise<Listener> {
  const certificate = files && (await readCertificate(files));
  const sockets = new WebSocketServer({ noServer: true, maxPayload: MAX_MESSAGE_BYTES });
  const options = { fetch, port, hostname, websocket: { server: sockets } };
  const server = serve(
    certificate ? { ...options, createServer, serverOptions: certificate.pem } : options,
  ) as Server;
  await once(server, 'listening');

  const named = certificate?.names.find((name) => !name.startsWith('*'));
  // Browsers allow WebXR and the microphone over plain HTTP only on localhost.
  const own = hostname === '127.0.0.1' || EVERY_ADDRESS.includes(hostname) ? 'localhost' : hostname;
  const host = (EVERY_ADDRESS.includes(hostname) && named) || own;
  return {
    origin: `${certificate ? 'https' : 'http'}://${host}:${(server.address() as AddressInfo).port}`,
    async rereadCertificate(): Promise<void> {
      if (files && server instanceof SecureServer)
        server.setSecureContext((await readCertificate(files)).pem);
    },
    async close(): Promise<void> {
      const socketsClosed = [...sockets.clients].map((socket) => once(socket, 'close'));
      for (const socket of sockets.clients) socket.terminate();
      server.close();
      server.closeAllConnections();
      await Promise.all([once(server, 'close'), ...socketsClosed]);
    },
  };
}
