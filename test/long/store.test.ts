import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { expect, it, vi } from 'vitest';
import { WebSocket } from 'ws';
import { Link } from '../../src/headset/link/link.ts';
import { remoteNarrator } from '../../src/headset/link/remote-narrator.ts';
import { PACKAGE_DIR } from '../../src/models/content-folder.ts';
import { SOCKET_PATH } from '../../src/protocol/messages.ts';
import { startFakeClaude } from '../fakes/messages-api.ts';
import { ofType, rehearse } from '../rehearse.ts';
import { deliver, line, toldVisit } from '../server/records/told-visit.ts';
import { expectNoLossOverKills } from '../server/store/kill-loop.ts';

it('loses no acknowledged record over 20 kills at random moments', async () => {
  console.log(`${await expectNoLossOverKills(20)} records were acknowledged.`);
});

// The server gets a small disk of its own, which needs Linux and no privileges.
const canMount = spawnSync('unshare', ['-rm', 'true']).status === 0;

it.runIf(canMount)('carries a whole visit on a full disk, and stores it once there is room', async () => {
  const claude = await startFakeClaude();
  const dataDir = await mkdtemp(join(tmpdir(), 'munan-full-'));
  const serve = [
    process.execPath,
    '--import',
    'tsx',
    join(PACKAGE_DIR, 'src/cli/munan.ts'),
    'serve',
    '--port',
    '0',
    '--models',
    'none',
    '--json',
    '--data',
    dataDir,
  ];
  const script = 'mount -t tmpfs -o size=16m disk "$0" && exec "$@"';
  const child = spawn('unshare', ['-rm', 'sh', '-c', script, dataDir, ...serve], {
    cwd: PACKAGE_DIR,
    env: { ...process.env, ...claude.environment },
  });
  const link = new Link();
  try {
    const [announced] = await once(createInterface(child.stdout), 'line');
    const { origin, searchParams } = new URL(JSON.parse(announced).link);
    const cookie = `munan-pairing=${searchParams.get('pair')}`;
    const headers = { cookie, 'content-type': 'application/json' };
    const headset = {
      send: (method, path, body) => fetch(origin + path, { method, headers, body: JSON.stringify(body) }),
    };
    await deliver(headset, []);

    const ballast = `/proc/${child.pid}/root${dataDir}/ballast`;
    await expect(writeFile(ballast, new Uint8Array(17e6))).rejects.toThrow(/ENOSPC/);
    link.connect(
      origin.replace('http', 'ws') + SOCKET_PATH,
      class extends WebSocket {
        constructor(url: string) {
          super(url, { headers: { cookie } });
        }
      },
    );
    await vi.waitUntil(() => link.status.connected, 30_000);
    const { visit, notices } = await rehearse([{ say: '정조가 남편 맞죠?' }], {
      narrators: [remoteNarrator(link)],
    });
    expect([visit.view.ended, ofType(notices, 'fell-back')]).toEqual([true, []]);
    expect(ofType(notices, 'line').at(-1).line.tier).toBe('claude');
    expect((await fetch(`${origin}/pack.json`)).status).toBe(200);

    const records = toldVisit(Array.from({ length: 300 }, () => line('가'.repeat(1000))));
    expect((await deliver(headset, records)).status).toBe(507);
    await rm(ballast);
    expect(await (await deliver(headset, records)).json()).toEqual({ refused: [] });
  } finally {
    link.close();
    child.kill();
    await Promise.all([once(child, 'exit'), claude.close()]);
    await rm(dataDir, { recursive: true });
  }
});
