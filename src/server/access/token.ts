import { createHash, randomBytes } from 'node:crypto';

/** 128 random bits, safe in a link or a cookie. */
export function newToken(): string {
  return randomBytes(16).toString('base64url');
}

/** A token cannot be guessed, so a quick hash hides it well enough. */
export function hashToken(token: string): string {
  return createHash('sha256').update(token).digest('base64url');
}
