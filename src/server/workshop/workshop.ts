import { type ChildProcess, fork } from 'node:child_process';
import { extname, join } from 'node:path';
import { type BirpcReturn, createBirpc } from 'birpc';
import type { Jobs } from './workshop-child.ts';

const EXTENSION = extname(import.meta.filename);
/** It may hold a model of some hundred megabytes, which a gallery with no curator at work should have back. */
const IDLE_MS = 15 * 60_000;
const NO_TIMEOUT = -1;

type Remote = BirpcReturn<Jobs, object, false>;

/**
 * A process of low priority for work that would hold up live visits. It starts with the first job and
 * ends when idle. If it dies, the jobs in hand fail and the next one starts another.
 */
export class Workshop {
  #running: { child: ChildProcess; remote: Remote } | undefined;
  #jobsInHand = 0;
  #idleTimer: NodeJS.Timeout | undefined;
  #isClosed = false;

  get isClosed(): boolean {
    return this.#isClosed;
  }

  async run<Name extends keyof Jobs>(
    name: Name,
    ...inputs: Parameters<Jobs[Name]>
  ): Promise<Awaited<ReturnType<Jobs[Name]>>> {
    if (this.#isClosed) throw new Error('The server is closing.');
    clearTimeout(this.#idleTimer);
    this.#jobsInHand++;
    try {
      this.#running ??= this.#start();
      return (await this.#running.remote.$callRaw({ method: name, args: inputs })) as Awaited<
        ReturnType<Jobs[Name]>
      >;
    } finally {
      if (--this.#jobsInHand === 0) this.#idleTimer = setTimeout(() => this.#stop(), IDLE_MS).unref();
    }
  }

  close(): void {
    this.#isClosed = true;
    clearTimeout(this.#idleTimer);
    this.#stop();
  }

  #start(): { child: ChildProcess; remote: Remote } {
    const child = fork(join(import.meta.dirname, `workshop-child${EXTENSION}`), {
      cwd: import.meta.dirname,
      execArgv: EXTENSION === '.ts' ? ['--import=tsx'] : [],
      serialization: 'advanced',
      stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
    });
    const remote = createBirpc<Jobs, object, false>(
      {},
      {
        post: (message) => child.send(message),
        on: (listener) => child.on('message', listener),
        timeout: NO_TIMEOUT,
        proxify: false,
      },
    );
    for (const ending of ['exit', 'error'])
      child.on(ending, () => this.#running?.child === child && this.#stop());
    return { child, remote };
  }

  #stop(): void {
    this.#running?.remote.$close(new Error('The process that works on the content has stopped.'));
    this.#running?.child.kill('SIGKILL');
    this.#running = undefined;
  }
}
