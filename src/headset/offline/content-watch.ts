import { z } from 'zod';
import type { Pack } from '../../content/pack.ts';
import { Listeners } from '../../engine/visit/listeners.ts';
import { type ContentNews, readMessage } from '../../protocol/messages.ts';
import type { Link } from '../link/link.ts';
import { loadPack } from './load-pack.ts';

const WITHDRAWN_KEY = 'munan-withdrawn';
const withdrawnSchema = z.object({ format: z.literal(1), facts: z.array(z.string()) });
const healthSchema = z.object({ content: z.string() });
const DOWNLOAD_WITHIN_MS = 30_000;
const TRY_AGAIN_MS = 10_000;

/** Follows the server's content. It fetches a new pack at once, and leaves it to others when to use it. */
export class ContentWatch {
  /** The newest that has arrived whole. */
  latest: Pack;
  /** Stored, since the pack that still has them may be all that there is after a reload. */
  withdrawn = readMessage(withdrawnSchema, localStorage.getItem(WITHDRAWN_KEY) ?? '')?.facts ?? [];
  /** Resolves once no pack is on its way. */
  settled = Promise.resolve();
  readonly #changes = new Listeners<void>();
  #serverVersion: string;

  constructor(pack: Pack, link: Pick<Link, 'onContent'>) {
    this.latest = pack;
    this.#serverVersion = pack.version;
    link.onContent((news) => this.#hear(news));
  }

  /** Called when there is a new pack, and whenever the server names the withdrawn facts. */
  onChange(listener: () => void): () => void {
    return this.#changes.add(listener);
  }

  /** For a browser with no socket to be told by. */
  async ask(): Promise<void> {
    const response = await fetch('/healthz', { signal: AbortSignal.timeout(DOWNLOAD_WITHIN_MS) });
    this.#serverVersion = healthSchema.parse(await response.json()).content;
    this.#catchUp();
    await this.settled;
  }

  #hear({ version, withdrawn }: ContentNews): void {
    this.withdrawn = withdrawn;
    this.#serverVersion = version;
    this.#changes.tell();
    this.#catchUp();
    localStorage.setItem(WITHDRAWN_KEY, JSON.stringify({ format: 1, facts: withdrawn }));
  }

  #catchUp(): void {
    this.settled = this.settled.then(async () => {
      if (this.latest.version === this.#serverVersion) return;
      try {
        this.latest = await loadPack({ cache: 'no-store', signal: AbortSignal.timeout(DOWNLOAD_WITHIN_MS) });
        this.#changes.tell();
      } catch {
        setTimeout(() => this.#catchUp(), TRY_AGAIN_MS);
      }
    });
  }
}
