import { type ChildProcess, fork } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import type { VisitRecord } from '../../../src/protocol/records.ts';
import { storePath } from '../../../src/server/store/open-store.ts';

export type KillableServer = Awaited<ReturnType<typeof startKillableServer>>;

/** The real server in a process of its own, with a stand-in voice. It comes back on the same port and data. */
export async function startKillableServer({ voicedAhead = 0, appDir = process.env.MUNAN_APP_DIR } = {}) {
  const dataDir = await mkdtemp(join(tmpdir(), 'munan-data-'));
  let child: ChildProcess | undefined;

  async function start(port: number): Promise<string> {
    const options = JSON.stringify({ port, appDir, dataDir, voicedAhead });
    child = fork(join(import.meta.dirname, 'server-process.ts'), [options], {
      execArgv: ['--import', 'tsx'],
    });
    const [link] = await Promise.race([once(child, 'message'), once(child, 'exit')]);
    if (typeof link !== 'string') throw new Error(`The server exited with ${link}.`);
    return link;
  }

  async function kill() {
    if (child?.kill('SIGKILL')) await once(child, 'exit');
    child = undefined;
  }

  const link = await start(0);
  return {
    link,
    origin: new URL(link).origin,
    kill,
    revive: () => start(Number(new URL(link).port)),
    /** Each visit's records as the store has them, the first to arrive first. */
    visits(): Pick<VisitRecord, 'seq' | 'body'>[][] {
      const store = new Database(storePath(dataDir), { readonly: true });
      const ids = store.prepare('SELECT id FROM visits ORDER BY began_at_ms').pluck().all();
      const recordsOf = store.prepare('SELECT seq, body FROM records WHERE visit_id = ? ORDER BY seq');
      const visits = ids.map((id) =>
        recordsOf.all(id).map(({ seq, body }) => ({ seq, body: JSON.parse(body) })),
      );
      store.close();
      return visits;
    },
    async close() {
      await kill();
      await rm(dataDir, { recursive: true });
    },
  };
}
