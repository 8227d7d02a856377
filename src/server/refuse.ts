import { zValidator } from '@hono/zod-validator';
import type { ValidationTargets } from 'hono';
import { HTTPException } from 'hono/http-exception';
import type { ContentfulStatusCode } from 'hono/utils/http-status';
import { z } from 'zod';
import type { ApiErrorBody } from '../protocol/api-error.ts';

/** Ends the request from anywhere in a route. */
export function refuse(status: ContentfulStatusCode, error: string, code?: string): never {
  const body: ApiErrorBody = { error, code };
  throw new HTTPException(status, { res: Response.json(body, { status }) });
}

/** Parses one part of a request, which the route then has as `context.req.valid(target)`. */
// biome-ignore lint/nursery/useExplicitReturnType: the library infers the route's input from the schema
export function parsed<Target extends keyof ValidationTargets, Schema extends z.ZodType>(
  target: Target,
  schema: Schema,
) {
  return zValidator(target, schema, (result) => {
    if (!result.success) refuse(400, z.prettifyError(result.error), 'bad-input');
  });
}
