import type { MiddlewareHandler } from 'hono';
import { secureHeaders } from 'hono/secure-headers';

const SELF = "'self'";

/** No page loads from, sends to or is framed by another host, and none runs a script that it was not built with. */
export function securityHeaders(): MiddlewareHandler {
  return secureHeaders({
    contentSecurityPolicy: {
      defaultSrc: [SELF],
      scriptSrc: [SELF, "'wasm-unsafe-eval'"],
      // The YAML editor writes its styles into the page.
      styleSrc: [SELF, "'unsafe-inline'"],
      // Textures come out of the 3D files as blobs, and a saved keepsake holds its pictures and type as data.
      connectSrc: [SELF, 'blob:', 'data:'],
      imgSrc: [SELF, 'blob:', 'data:'],
      fontSrc: [SELF, 'data:'],
      mediaSrc: [SELF, 'blob:'],
      objectSrc: ["'none'"],
      baseUri: ["'none'"],
      formAction: [SELF],
      frameAncestors: ["'none'"],
    },
    // With it, a browser would offer no way past a made certificate.
    strictTransportSecurity: false,
  });
}
