import type { ContentfulStatusCode } from 'hono/utils/http-status';
import { type KeepsakeRefusal, LIMITS } from '../../protocol/keepsake-page.ts';
import { CODE_LENGTH } from '../../protocol/keepsake-ticket.ts';
import { refuse } from '../refuse.ts';

const REFUSALS = {
  unknown: [401, 'There is no such keepsake. It may have expired or been deleted.'],
  'bad-code': [400, `A code is ${CODE_LENGTH} letters and digits.`],
  'too-often': [429, 'That was too many changes in one minute.'],
  'too-large': [413, `A photo may be up to ${LIMITS.photoBytes} bytes.`],
  'not-a-photo': [415, `That is not a JPEG, PNG or WebP of up to ${LIMITS.photoPixels} pixels.`],
  'too-many-stories': [409, `Up to ${LIMITS.stories} stories may be added.`],
  'no-memoir': [403, 'This keepsake has no memoir.'],
  unread: [409, 'The draft has not been read.'],
  published: [409, 'A published chapter must be taken back before it is changed.'],
  draft: [409, 'Only a published chapter can be shared.'],
} satisfies Partial<Record<KeepsakeRefusal, [ContentfulStatusCode, string]>>;

export function refuseVisitor(refusal: keyof typeof REFUSALS): never {
  const [status, error] = REFUSALS[refusal];
  refuse(status, error, refusal);
}
