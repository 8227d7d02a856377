import { serveStatic } from '@hono/node-server/serve-static';
import type { Hono } from 'hono';
import { OpenSockets } from './access/open-sockets.ts';
import { createApp } from './create-app.ts';
import { openFeatures } from './features.ts';
import type { CertificateFiles } from './https/read-certificate.ts';
import { keepsakesOnly } from './keepsakes/keepsakes-only.ts';
import { type Listener, listen } from './listen.ts';
import { openServices, type Services } from './services.ts';
import { expire } from './store/expire.ts';
import type { Venue } from './venue.ts';

const HOUSEKEEPING_EVERY_MS = 60 * 60 * 1000;

export interface Network {
  /** With it, the server speaks HTTPS. */
  certificate?: CertificateFiles;
  /** A second port that serves keepsakes and nothing else. */
  keepsakePort?: number;
}

export interface RunningServer {
  /** With no slash at the end. */
  origin: string;
  /** Opening it pairs the browser. */
  link: string;
  token: string;
  keepsakeOrigin: string | undefined;
  services: Services;
  routes: Hono['routes'];
  close(): Promise<void>;
}

export async function startServer(
  venue: Venue,
  port: number,
  hostname: string,
  { certificate, keepsakePort }: Network = {},
): Promise<RunningServer> {
  const services = openServices(venue);
  const { headsets, accounts, settings, speech, content, ladder, store } = services;
  const features = openFeatures(services);
  const sockets = new OpenSockets();
  const app = createApp(services, features, sockets);
  if (certificate?.authority) app.get('/authority.crt', serveStatic({ path: certificate.authority }));
  const listeners: Listener[] = [];

  function keepHouse(): void {
    sockets.closeDisallowed();
    const chores = [
      expire(store, settings.now, Date.now()),
      ...listeners.map((each) => each.rereadCertificate()),
    ];
    for (const chore of chores)
      chore.catch((error: Error) => venue.report(`Housekeeping failed: ${error.message}`));
  }
  const housekeeping = setInterval(keepHouse, HOUSEKEEPING_EVERY_MS);

  async function close(): Promise<void> {
    clearInterval(housekeeping);
    await Promise.all(listeners.map((listener) => listener.close()));
    await Promise.all([...Object.values(features), ladder, content, speech].map((part) => part.close?.()));
    store.close();
  }

  try {
    listeners.push(await listen(app.fetch, port, hostname, certificate));
    // No phone trusts a made certificate.
    const trusted = certificate?.authority ? undefined : certificate;
    if (keepsakePort !== undefined)
      listeners.push(await listen(keepsakesOnly(app.fetch), keepsakePort, hostname, trusted));
  } catch (error) {
    await close();
    throw error;
  }
  headsets.onChange(() => sockets.closeDisallowed());
  accounts.onLoginEnd(() => sockets.closeDisallowed());
  settings.onChange(keepHouse);
  keepHouse();
  content.open();
  speech.open();

  const [origin = '', keepsakeOrigin] = listeners.map((listener) => listener.origin);
  const { token } = headsets.link;
  return {
    origin,
    link: `${origin}/?pair=${token}`,
    token,
    keepsakeOrigin,
    services,
    routes: app.routes,
    close,
  };
}
