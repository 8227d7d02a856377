import type { Attachment } from '../hosting/attachment.ts';
import { webLlmTier } from './web-llm-tier.ts';

/** Lets WebLLM load on either side of a visit and never during one, and shows it the visit's frames. */
export function keepWebLlm(): Attachment {
  void webLlmTier.betweenVisits();
  return {
    attach: () => webLlmTier.visitBegins(),
    update: (deltaS) => webLlmTier.frame(deltaS),
    detach: () => void webLlmTier.betweenVisits(),
  };
}
