import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { fileError } from '../../models/file-error.ts';
import { readMessage } from '../../protocol/messages.ts';
import { hashToken, newToken } from './token.ts';

const PAIRING_FILE = 'pairing.json';
const PAIRING_FORMAT = 1;
const pairingSchema = z.object({ format: z.literal(PAIRING_FORMAT), token: z.string().min(16) });

/** The secret in the link that the server prints. It outlives the server, so that a bookmark goes on working. */
export class PairingLink {
  #token: string;
  readonly #path: string;

  constructor(dataDir: string) {
    const path = join(dataDir, PAIRING_FILE);
    this.#path = path;
    const token = existsSync(path)
      ? readMessage(pairingSchema, readFileSync(path, 'utf8'))?.token
      : this.renew();
    if (!token) throw fileError(path, 'is not a pairing file; delete it for a new link');
    this.#token = token;
  }

  get token(): string {
    return this.#token;
  }

  matches(offered: string): boolean {
    return hashToken(offered) === hashToken(this.#token);
  }

  /** The old link pairs nothing from now on. Those that it paired stay paired. */
  renew(): string {
    const token = newToken();
    writeFileSync(this.#path, JSON.stringify({ format: PAIRING_FORMAT, token }), { mode: 0o600 });
    this.#token = token;
    return token;
  }
}
