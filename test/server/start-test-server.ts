import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { WebSocket } from 'ws';
import { Link } from '../../src/headset/link/link.ts';
import { ladderSettingsFrom } from '../../src/models/claude/ladder-settings.ts';
import { PACKAGE_DIR } from '../../src/models/content-folder.ts';
import type { Role } from '../../src/protocol/accounts.ts';
import { SOCKET_PATH } from '../../src/protocol/messages.ts';
import { type Network, startServer } from '../../src/server/start-server.ts';
import type { Venue } from '../../src/server/venue.ts';
import type { FakeClaude } from '../fakes/messages-api.ts';
import { shippedPack } from '../shipped-pack.ts';

export const PASSWORD = 'a long enough password';

export type TestServer = Awaited<ReturnType<typeof startTestServer>>;

/** The real server on a free loopback port, with the shipped content and, unless given a folder, no models. */
export async function startTestServer({
  claude,
  network,
  ...rest
}: Partial<Venue> & { claude?: FakeClaude; network?: Network } = {}) {
  const pack = rest.pack ?? (await shippedPack());
  const scratchDir = await mkdtemp(join(tmpdir(), 'munan-data-'));
  const reports: string[] = [];
  const venue: Venue = {
    pack,
    contentDir: PACKAGE_DIR,
    appDir: join(PACKAGE_DIR, 'public'),
    dataDir: scratchDir,
    modelsDir: null,
    modelsFetched: Promise.resolve(),
    ladder: ladderSettingsFrom(claude?.environment ?? {}),
    report: (line) => reports.push(line),
    ...rest,
  };
  const server = await startServer(venue, 0, '127.0.0.1', network);
  const socketUrl = server.origin.replace('http', 'ws') + SOCKET_PATH;
  const cookie = `munan-pairing=${server.token}`;
  const links: Link[] = [];

  const { accounts, headsets } = server.services;

  /** Requests and sockets as whoever holds the cookie. A body is sent as JSON. */
  function callerWith(cookie: string) {
    return {
      cookie,
      send: (method: string, path: string, body?: unknown) =>
        fetch(server.origin + path, {
          method,
          headers: { cookie, 'content-type': 'application/json' },
          body: body === undefined ? undefined : JSON.stringify(body),
        }),
      Socket: class extends WebSocket {
        constructor(url: string) {
          super(url, { headers: { cookie } });
        }
      },
    };
  }

  return {
    ...server,
    venue,
    reports,
    socketUrl,
    cookie,
    nobody: callerWith(''),
    /** Makes an account named for the role, with `PASSWORD`, if there is none, and signs it in. */
    async signIn(role: Role, name: string = role) {
      const account = accounts.named(name) ?? (await accounts.add(name, PASSWORD, role));
      return { account, ...callerWith(`munan-login=${accounts.logIn(account)}`) };
    },
    pairHeadset(name?: string) {
      const { headset, token } = headsets.pair(name);
      return { headset, ...callerWith(`munan-pairing=${token}`) };
    },
    /** A bare socket, for sending what no headset would. */
    async openSocket({ Socket } = callerWith(cookie)) {
      const socket = new Socket(socketUrl);
      await once(socket, 'message');
      return socket;
    },
    /** A paired headset's link, once it has connected. */
    async openLink({ Socket } = callerWith(cookie)) {
      const link = new Link();
      links.push(link);
      const connected = new Promise((resolve) => link.onStatus(resolve));
      link.connect(socketUrl, Socket);
      await connected;
      return link;
    },
    async close() {
      for (const link of links) link.close();
      await server.close();
      await rm(scratchDir, { recursive: true });
    },
  };
}
