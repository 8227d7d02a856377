import { z } from 'zod';
import { type ClaudeSettings, claudeSettingsFrom, DEFAULT_MODEL } from './claude-settings.ts';

/** A model in the building, behind a server that speaks the Messages API. */
export interface VenueModelSettings {
  baseUrl: string;
  apiKey: string | undefined;
  model: string;
  /** It only picks among the curator's lines. Otherwise it words them, which takes a far larger model. */
  picks: boolean;
}

/** In dollars a million tokens. */
export interface Prices {
  input: number;
  output: number;
}

export interface LadderSettings {
  claude?: ClaudeSettings;
  venue?: VenueModelSettings;
  /** Left out, those of the default model are used. */
  prices?: Prices;
}

export const DEFAULT_PRICES: Prices = { input: 0.1, output: 0.5 };

const priceSchema = z.coerce.number('must be dollars a million tokens, such as 0.5').min(0);
const environmentSchema = z.object({
  MUNAN_VENUE_MODEL_URL: z
    .url({ protocol: /^https?$/, error: 'must be an address such as http://127.0.0.1:8081' })
    .optional(),
  MUNAN_VENUE_MODEL_KEY: z.string().optional(),
  MUNAN_VENUE_MODEL: z.string().default('venue'),
  MUNAN_VENUE_MODEL_TASK: z.enum(['pick', 'word'], 'must be pick or word').default('pick'),
  MUNAN_CLAUDE_INPUT_PRICE: priceSchema.optional(),
  MUNAN_CLAUDE_OUTPUT_PRICE: priceSchema.optional(),
});

/** Throws an error that names the variable, if one cannot be read. An empty variable counts as unset. */
export function ladderSettingsFrom(
  environment: Readonly<Record<string, string | undefined>>,
): LadderSettings {
  const given = Object.entries(environment).map(([name, value]) => [name, value?.trim() || undefined]);
  const { data, error } = environmentSchema.safeParse(Object.fromEntries(given));
  if (error) throw new Error(error.issues.map(({ path, message }) => `${path.join()} ${message}.`).join(' '));
  const {
    MUNAN_VENUE_MODEL_URL: url,
    MUNAN_CLAUDE_INPUT_PRICE: input,
    MUNAN_CLAUDE_OUTPUT_PRICE: output,
  } = data;
  if ((input === undefined) !== (output === undefined))
    throw new Error('Set both MUNAN_CLAUDE_INPUT_PRICE and MUNAN_CLAUDE_OUTPUT_PRICE, or neither.');
  return {
    claude: claudeSettingsFrom(environment),
    venue: url
      ? {
          baseUrl: url.replace(/(\/v1(\/messages)?)?\/*$/, ''),
          apiKey: data.MUNAN_VENUE_MODEL_KEY,
          model: data.MUNAN_VENUE_MODEL,
          picks: data.MUNAN_VENUE_MODEL_TASK === 'pick',
        }
      : undefined,
    prices: input === undefined || output === undefined ? undefined : { input, output },
  };
}

/** Lines for whoever starts the server. */
export function describeLadder({ claude, venue, prices }: LadderSettings): string[] {
  const lines = [
    claude
      ? `Words: ${claude.model}, and the curator's own whenever it fails.`
      : "Words: the curator's own. Set ANTHROPIC_API_KEY, and Claude fits them to each visitor.",
  ];
  if (claude && claude.model !== DEFAULT_MODEL && !prices)
    lines.push(
      `Its cost is counted at ${DEFAULT_MODEL}'s prices. Set MUNAN_CLAUDE_INPUT_PRICE and MUNAN_CLAUDE_OUTPUT_PRICE.`,
    );
  if (venue)
    lines.push(
      `Without Claude, the model at ${new URL(venue.baseUrl).host} ${venue.picks ? 'picks among' : 'words'} the curator's lines.`,
    );
  return lines;
}
