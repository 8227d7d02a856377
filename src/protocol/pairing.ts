import { z } from 'zod';

export const PAIR_PATH = '/api/pair';
export const HEADSETS_PATH = '/api/staff/headsets';
export const PAIRING_CODE_DIGITS = 6;

/** Spaces and hyphens are how people keep their place in a code, and mean nothing. */
export const pairRequestSchema = z.object({
  code: z
    .string()
    .max(40)
    .normalize('NFKC')
    .transform((typed) => typed.replace(/[\s-]/g, '')),
});

export interface PairingCode {
  code: string;
  madeAtMs: number;
  expiresAtMs: number;
}

export interface Headset {
  id: number;
  /** What is written on its strap. */
  name: string;
  pairedAtMs: number;
}
