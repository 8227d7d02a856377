import Anthropic from '@anthropic-ai/sdk';
import type { LanguageModel } from '../../engine/narrate/language-model.ts';
import { type ClaudeSettings, DEFAULT_MODEL } from './claude-settings.ts';
import { streamMessage, type Usage } from './stream-message.ts';

/** Added for a model that must think. */
const THINKING_TOKENS = 3400;

type Thinking = Anthropic.ThinkingConfigParam | undefined;

export function claudeModel(
  { apiKey, baseUrl, model }: ClaudeSettings,
  onUsage?: (usage: Usage) => void,
): LanguageModel {
  // The SDK's retries obey any retry-after and outlast our deadline, at which the curator's line is spoken.
  const client = new Anthropic({ apiKey, baseURL: baseUrl, maxRetries: 0 });
  let known: { thinking: Thinking } | undefined =
    model === DEFAULT_MODEL ? { thinking: { type: 'disabled' } } : undefined;

  /** Models differ in how thinking is turned off, and answer the wrong way with a 400. */
  async function leastThinking(signal: AbortSignal): Promise<Thinking> {
    if (known) return known.thinking;
    const types = (await client.models.retrieve(model, {}, { signal })).capabilities?.thinking.types;
    const type = (['disabled', 'between_tools'] as const).find((each) => types?.[each].supported);
    known = { thinking: type && { type } };
    return known.thinking;
  }

  return async function* ({ fixed, messages, maxTokens }, signal): AsyncGenerator<string> {
    const thinking = await leastThinking(signal);
    const body: Anthropic.MessageCreateParamsNonStreaming = {
      model,
      max_tokens: thinking ? maxTokens : maxTokens + THINKING_TOKENS,
      thinking,
      system: [{ type: 'text', text: fixed, cache_control: { type: 'ephemeral' } }],
      messages,
    };
    yield* streamMessage(client, body, signal, onUsage);
  };
}
