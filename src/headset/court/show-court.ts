import type { Attachment, Guest } from '../hosting/attachment.ts';

export function showCourt(_guest: Guest): Attachment {
  return {};
}
