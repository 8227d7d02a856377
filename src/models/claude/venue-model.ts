import Anthropic from '@anthropic-ai/sdk';
import type { LanguageModel } from '../../engine/narrate/language-model.ts';
import type { VenueModelSettings } from './ladder-settings.ts';
import { streamMessage } from './stream-message.ts';

export function venueModel({ baseUrl, apiKey, model }: VenueModelSettings): LanguageModel {
  // Whatever is left undefined, the SDK takes from the environment, where Claude's own key is.
  const client = new Anthropic({
    baseURL: baseUrl,
    apiKey: apiKey ?? 'none',
    authToken: null,
    maxRetries: 0,
  });
  return ({ fixed, messages, maxTokens }, signal) => {
    // Claude refuses a temperature, so the SDK has no type for it. llama-server would otherwise sample at 0.8.
    const body = { model, max_tokens: maxTokens, temperature: 0, system: fixed, messages };
    return streamMessage(client, body, signal);
  };
}
