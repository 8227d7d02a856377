import { serveStatic } from '@hono/node-server/serve-static';
import { Hono } from 'hono';
import { compress } from 'hono/compress';
import { SOCKET_PATH } from '../protocol/messages.ts';
import { guard } from './access/guard.ts';
import { loginRoutes } from './access/login-routes.ts';
import type { OpenSockets } from './access/open-sockets.ts';
import { pairingRoutes } from './access/pairing-routes.ts';
import { answerError } from './answer-error.ts';
import { contentRoutes } from './content-routes.ts';
import { embedderRoutes } from './embedder-routes.ts';
import type { Features } from './features.ts';
import { headsetSocket } from './headset-socket.ts';
import { historyRoutes } from './records/history-routes.ts';
import { recordRoutes } from './records/record-routes.ts';
import { refuse } from './refuse.ts';
import { securityHeaders } from './security-headers.ts';
import type { Services } from './services.ts';
import { setupRoutes } from './setup/setup-routes.ts';
import { voiceRoutes } from './voice-routes.ts';

export function createApp(services: Services, features: Features, sockets: OpenSockets): Hono {
  const { venue, content, ladder } = services;
  const app = new Hono().onError(answerError(venue.report));
  app.use(securityHeaders(), compress());
  app.use('/api/*', guard(services, sockets, features.keepsakes.isLink));

  app.get(SOCKET_PATH, headsetSocket(services, features.floor));
  app.get('/healthz', (context) => context.json({ ok: true, content: content.current.version }));
  for (const routesOf of [
    loginRoutes,
    pairingRoutes,
    setupRoutes,
    recordRoutes,
    historyRoutes,
    contentRoutes,
    voiceRoutes,
  ])
    app.route('/', routesOf(services));
  app.route('/models/embedder', embedderRoutes(services));
  for (const { routes } of [ladder, ...Object.values(features)]) app.route('/', routes);

  app.all('/api/*', () => refuse(404, 'There is no such route.'));
  app.use(async (context, next) => {
    await next();
    // A page that a browser kept across an upgrade would ask for scripts that are gone.
    if (context.res.headers.get('content-type')?.startsWith('text/html'))
      context.header('cache-control', 'no-cache');
  });
  app.get('*', serveStatic({ root: venue.appDir }));
  return app;
}
