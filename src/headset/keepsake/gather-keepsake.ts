import type { Attachment, Guest } from '../hosting/attachment.ts';

export function gatherKeepsake(_guest: Guest): Attachment {
  return {};
}
