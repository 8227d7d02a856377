import useSWR, { mutate, type SWRConfiguration, type SWRResponse } from 'swr';
import { SIGNED_IN_PATH } from '../../protocol/accounts.ts';
import type { ApiErrorBody } from '../../protocol/api-error.ts';

export class ApiError extends Error {
  /** 0 when the server could not be reached. */
  readonly status: number;
  readonly body: ApiErrorBody;

  constructor(status: number, body: ApiErrorBody) {
    super(body.error);
    this.status = status;
    this.body = body;
  }
}

/** Sends a file as it is and anything else as JSON. Resolves with the reply's JSON, or throws an `ApiError`. */
export async function send<Reply = unknown>(method: string, path: string, body?: unknown): Promise<Reply> {
  const content =
    body === undefined || body instanceof Blob
      ? { body }
      : { body: JSON.stringify(body), headers: { 'content-type': 'application/json' } };
  const response = await fetch(path, { method, ...content }).catch(() => {
    throw new ApiError(0, { error: 'The server cannot be reached.', code: 'unreachable' });
  });
  if (response.ok) return response.json();
  // The shell then shows the login.
  if (response.status === 401) void mutate(SIGNED_IN_PATH);
  throw new ApiError(response.status, await response.json().catch(() => ({ error: response.statusText })));
}

/** The JSON at a path, kept fresh. A null path asks for nothing. */
export function useApi<Reply>(
  path: string | null,
  options?: SWRConfiguration<Reply, ApiError>,
): SWRResponse<Reply, ApiError> {
  return useSWR(path, (key: string) => send<Reply>('GET', key), options);
}
