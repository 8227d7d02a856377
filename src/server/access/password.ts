import { randomBytes, scrypt, timingSafeEqual } from 'node:crypto';

/** One of OWASP's equal settings for scrypt, the one that takes 32 MiB. */
const COST = { N: 2 ** 15, r: 8, p: 3 };
const HASH_BYTES = 32;

function derive(password: string, salt: string, cost: typeof COST): Promise<Buffer> {
  const maxmem = 256 * cost.N * cost.r;
  return new Promise((resolve, reject) =>
    scrypt(password, salt, HASH_BYTES, { ...cost, maxmem }, (error, key) =>
      error ? reject(error) : resolve(key),
    ),
  );
}

/** The cost is written beside the hash, so that a later release can raise it. */
export async function hashPassword(password: string): Promise<string> {
  const salt = randomBytes(16).toString('base64url');
  const key = await derive(password, salt, COST);
  return ['scrypt', COST.N, COST.r, COST.p, salt, key.toString('base64url')].join('$');
}

/** With no hash it does the same work and fails, so that timing does not tell which names exist. */
export async function isPassword(password: string, hash: string | undefined): Promise<boolean> {
  if (hash === undefined) return derive(password, '', COST).then(() => false);
  const [, N, r, p, salt = '', key = ''] = hash.split('$');
  const offered = await derive(password, salt, { N: Number(N), r: Number(r), p: Number(p) });
  return timingSafeEqual(offered, Buffer.from(key, 'base64url'));
}
