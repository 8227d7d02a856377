import { KEEPSAKE_API_PATH, type KeepsakeRefusal } from '../protocol/keepsake-page.ts';
import { en } from './words.en.ts';

export class Refused extends Error {
  readonly refusal: KeepsakeRefusal;

  constructor(refusal: KeepsakeRefusal) {
    super(refusal);
    this.refusal = refusal;
  }
}

export function troubleOf(error: unknown): keyof typeof en.trouble {
  return error instanceof Refused ? error.refusal : 'unreachable';
}

export interface Sending {
  method?: 'GET' | 'POST' | 'PUT' | 'DELETE';
  json?: object;
  file?: File;
}

export async function request<Reply>(
  path: string,
  token: string | null,
  { method = 'GET', json, file }: Sending = {},
): Promise<Reply> {
  const headers = new Headers();
  // A link that was mangled on its way may hold letters that a header cannot.
  if (token) headers.set('authorization', `Bearer ${encodeURIComponent(token)}`);
  if (json) headers.set('content-type', 'application/json');
  if (file) headers.set('content-type', 'application/octet-stream');
  const response = await fetch(KEEPSAKE_API_PATH + path, {
    method,
    headers,
    body: file ?? JSON.stringify(json),
  });
  const reply = await response.json();
  if (response.ok) return reply;
  throw reply.code in en.trouble
    ? new Refused(reply.code)
    : new Error(`The server answered ${response.status}.`);
}
