import type Anthropic from '@anthropic-ai/sdk';
import { Declined } from '../../engine/narrate/declined.ts';
import { tokensIn } from '../../engine/narrate/tokens-in.ts';

export interface Usage {
  inputTokens: number;
  cacheWriteTokens: number;
  cacheReadTokens: number;
  outputTokens: number;
}

/** Yields one message's text. `onUsage` is called once for any call that began, however it ends. */
export async function* streamMessage(
  client: Anthropic,
  body: Anthropic.MessageCreateParamsNonStreaming,
  signal: AbortSignal,
  onUsage?: (usage: Usage) => void,
): AsyncGenerator<string> {
  const stream = await client.messages.create({ ...body, stream: true }, { signal });
  let opening: Anthropic.Usage | undefined;
  let outputTokens: number | undefined;
  let text = '';
  let stopReason: string | null = null;
  let isWhole = false;
  try {
    for await (const event of stream) {
      if (event.type === 'message_start') opening = event.message.usage;
      if (event.type === 'content_block_delta' && event.delta.type === 'text_delta') {
        text += event.delta.text;
        yield event.delta.text;
      }
      if (event.type === 'message_delta') {
        stopReason = event.delta.stop_reason;
        outputTokens = event.usage?.output_tokens;
      }
      if (event.type === 'message_stop') isWhole = true;
    }
  } finally {
    if (opening)
      onUsage?.({
        inputTokens: opening.input_tokens,
        cacheWriteTokens: opening.cache_creation_input_tokens ?? 0,
        cacheReadTokens: opening.cache_read_input_tokens ?? 0,
        // A stream that was hung up on is billed, and never gives its count.
        outputTokens: outputTokens ?? tokensIn(text),
      });
  }
  // The SDK ends a stream that was aborted or closed early with no error.
  if (!isWhole) throw new Error('the stream ended before the message did');
  if (stopReason !== 'end_turn') throw new Declined(`the model stopped for ${stopReason}`);
}
