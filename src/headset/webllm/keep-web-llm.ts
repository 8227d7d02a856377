import type { Attachment } from '../hosting/attachment.ts';
import { webLlmTier } from './web-llm-tier.ts';

/** Lets WebLLM load after a visit and never during one, and shows it the visit's frames. */
export function keepWebLlm(): Attachment {
  return {
    attach: () => webLlmTier.visitBegins(),
    update: (deltaS) => webLlmTier.frame(deltaS),
    detach: () => void webLlmTier.betweenVisits(),
  };
}
