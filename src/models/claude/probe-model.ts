import { APIError } from '@anthropic-ai/sdk';
import type { Prompt } from '../../engine/narrate/language-model.ts';
import { claudeModel } from './claude-model.ts';
import type { ClaudeSettings } from './claude-settings.ts';
import type { VenueModelSettings } from './ladder-settings.ts';
import { venueModel } from './venue-model.ts';

export type Probed = { ok: true; ms: number } | { ok: false; cause: string; remedy: string };

const WITHIN_MS = 10_000;
const PROMPT: Prompt = {
  fixed: 'Reply with one word.',
  messages: [{ role: 'user', content: 'Are you there?' }],
  maxTokens: 50,
};

const CLAUDE_REMEDIES: Record<number, string> = {
  400: "Check the account's credit, and MUNAN_CLAUDE_MODEL.",
  401: 'Check ANTHROPIC_API_KEY.',
  403: 'Give the key access to this model, or set MUNAN_CLAUDE_MODEL to one that it has.',
  404: 'Check MUNAN_CLAUDE_MODEL, and ANTHROPIC_BASE_URL if it is set.',
  429: "Wait, or raise the account's rate limit.",
};
const VENUE_REMEDIES: Record<number, string> = {
  401: 'Check MUNAN_VENUE_MODEL_KEY.',
  404: 'MUNAN_VENUE_MODEL_URL must be a server with /v1/messages, such as a recent llama-server.',
  503: 'Wait for it to load its model.',
};

function remedyFor(status: number | undefined, isVenue: boolean): string {
  if (isVenue) return VENUE_REMEDIES[status ?? 0] ?? 'Start llama-server, and check MUNAN_VENUE_MODEL_URL.';
  if (status === undefined) return "Check this machine's internet, and ANTHROPIC_BASE_URL if it is set.";
  return CLAUDE_REMEDIES[status] ?? 'The service is in trouble. Try again later.';
}

/** Asks for one word, which proves the address, the key and the model's name. `ms` is the wait for it. */
export async function probeModel(settings: ClaudeSettings | VenueModelSettings): Promise<Probed> {
  const isVenue = 'picks' in settings;
  const model = isVenue ? venueModel(settings) : claudeModel(settings);
  const signal = AbortSignal.timeout(WITHIN_MS);
  const startMs = performance.now();
  try {
    for await (const _ of model(PROMPT, signal))
      return { ok: true, ms: Math.round(performance.now() - startMs) };
    throw new Error('it gave no words');
  } catch (error) {
    const status = error instanceof APIError ? error.status : undefined;
    // A body could quote the key.
    const failure = status ? `it answered ${status}` : (error as Error).message;
    const cause = signal.aborted ? `it gave no word within ${WITHIN_MS / 1000} s` : failure;
    return { ok: false, cause, remedy: remedyFor(status, isVenue) };
  }
}
