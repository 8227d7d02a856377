import { z } from 'zod';

export const ROLES = ['staff', 'curator', 'admin'] as const;
export type Role = (typeof ROLES)[number];

export const SHORTEST_PASSWORD = 10;

/** The same name or password, whichever keyboard composed its letters. */
const typedSchema = z.string().max(200).normalize('NFKC');
export const nameSchema = typedSchema
  .trim()
  .min(1)
  .max(40)
  .regex(/^\P{C}*$/u);
export const passwordSchema = typedSchema.min(SHORTEST_PASSWORD);

export const loginSchema = z.object({ name: nameSchema, password: typedSchema });
export const firstAccountSchema = z.object({
  name: nameSchema,
  password: passwordSchema,
  /** From the link that the server printed. A browser on the server's own machine needs none. */
  key: z.string().max(100).default(''),
});
export const newAccountSchema = z.object({ name: nameSchema, password: passwordSchema, role: z.enum(ROLES) });

export interface Account {
  id: number;
  name: string;
  role: Role;
}

/** Says who this browser is. It is outside /api/, so that a browser that is nobody need not be refused. */
export const SIGNED_IN_PATH = '/signed-in.json';
export interface SignedIn {
  account: Account | null;
  /** No account exists yet. */
  isFirstRun: boolean;
}

/** An administrator may do all that the others may. */
export function mayActAs(role: Role, needed: Role): boolean {
  return role === needed || role === 'admin';
}

export const AUDIT_PAGE_SIZE = 100;
export interface AuditEntry {
  id: number;
  atMs: number;
  who: string;
  action: string;
  detail: string;
}
