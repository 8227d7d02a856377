import { showCourt } from '../court/show-court.ts';
import { answerByHead } from '../input/answer-by-head.ts';
import { gatherKeepsake } from '../keepsake/gather-keepsake.ts';
import { recordVisit } from '../offline/record-visit.ts';
import { shieldVisit } from '../offline/shield-visit.ts';
import { keepWebLlm } from '../webllm/keep-web-llm.ts';
import type { Attachment, Guest } from './attachment.ts';

/** The recorder is first, since a visit's other records may only follow its `begun`. */
export function attachmentsFor(guest: Guest): Attachment[] {
  return [recordVisit, shieldVisit, keepWebLlm, answerByHead, showCourt, gatherKeepsake].map((attachment) =>
    attachment(guest),
  );
}
