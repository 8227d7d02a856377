import Database from 'better-sqlite3';
import type { ErrorHandler } from 'hono';
import { HTTPException } from 'hono/http-exception';
import type { ApiErrorBody } from '../protocol/api-error.ts';
import { nowAndThen } from './now-and-then.ts';

export function answerError(report: (line: string) => void): ErrorHandler {
  const reportFullDisk = nowAndThen(report);
  return (error, context) => {
    if (error instanceof HTTPException)
      return error.res ?? context.json<ApiErrorBody>({ error: error.message }, error.status);
    if (!isDiskFull(error)) {
      // The route's pattern and not its path, which may hold a secret.
      report(`${context.req.method} ${context.req.routePath} failed: ${error.stack}`);
      return context.json<ApiErrorBody>({ error: 'The server failed. Its log says why.' }, 500);
    }
    reportFullDisk('The disk is full. Visits go on, and headsets hold their records until there is room.');
    return context.json<ApiErrorBody>({ error: "The server's disk is full.", code: 'disk-full' }, 507);
  };
}

function isDiskFull(error: NodeJS.ErrnoException): boolean {
  if (error instanceof Database.SqliteError) return /^SQLITE_(FULL|IOERR_(WRITE|SHMSIZE))$/.test(error.code);
  return error.code === 'ENOSPC';
}
