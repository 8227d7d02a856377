import { once } from 'node:events';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { serve } from '@hono/node-server';
import { WebSocketServer } from 'ws';
import { OpenSockets } from './access/open-sockets.ts';
import { createApp } from './create-app.ts';
import { openFeatures } from './features.ts';
import { openServices, type Services } from './services.ts';
import type { Venue } from './venue.ts';

/** A request with a full window of turns is under a tenth of this. */
const MAX_MESSAGE_BYTES = 512 * 1024;

export interface RunningServer {
  /** With no slash at the end. */
  origin: string;
  /** Opening it pairs the browser. */
  link: string;
  token: string;
  services: Services;
  close(): Promise<void>;
}

export async function startServer(venue: Venue, port: number, hostname: string): Promise<RunningServer> {
  const services = openServices(venue);
  const { headsets, accounts, speech, content, ladder, store } = services;
  const features = openFeatures(services);
  const openSockets = new OpenSockets();
  headsets.onChange(() => openSockets.closeDisallowed());
  accounts.onLoginEnd(() => openSockets.closeDisallowed());
  const sockets = new WebSocketServer({ noServer: true, maxPayload: MAX_MESSAGE_BYTES });
  const { fetch } = createApp(services, features, openSockets);
  const server = serve({ fetch, port, hostname, websocket: { server: sockets } }) as Server;
  await once(server, 'listening');
  content.open();
  speech.open();

  // Browsers allow WebXR and the microphone over plain HTTP only on localhost.
  const host = ['127.0.0.1', '0.0.0.0', '::'].includes(hostname) ? 'localhost' : hostname;
  const origin = `http://${host}:${(server.address() as AddressInfo).port}`;
  const { token } = headsets.link;
  return {
    origin,
    link: `${origin}/?pair=${token}`,
    token,
    services,
    async close(): Promise<void> {
      for (const socket of sockets.clients) socket.terminate();
      server.close();
      server.closeAllConnections();
      await once(server, 'close');
      await Promise.all([...Object.values(features), ladder, content, speech].map((part) => part.close?.()));
      store.close();
    },
  };
}
