import type { Hono } from 'hono';
import type { Pack } from '../../content/pack.ts';
import { Declined } from '../../engine/narrate/declined.ts';
import type { LanguageModel } from '../../engine/narrate/language-model.ts';
import { Late } from '../../engine/narrate/late.ts';
import type { Narrator, WordingRequest } from '../../engine/narrate/narrator.ts';
import { Listeners } from '../../engine/visit/listeners.ts';
import { claudeModel } from '../../models/claude/claude-model.ts';
import { claudeWording, Rung, venueWording } from '../../models/claude/rung.ts';
import { type Abilities, SERVER_TIERS, type ServerTier } from '../../protocol/messages.ts';
import type { Services } from '../services.ts';
import { mirrorRoutes } from './mirror-routes.ts';
import { refusalOf } from './refusal-of.ts';
import { Spending } from './spending.ts';

export type TierStatus = 'well' | 'down' | 'unset' | 'script-only' | 'capped';

type LadderServices = Pick<Services, 'venue' | 'store' | 'settings' | 'content'>;

const NAMES: Record<ServerTier, string> = { claude: 'Claude', venue: 'The venue model' };
/** Nothing else happens at midnight to say that the cap has lifted. */
const LOOK_EVERY_MS = 60_000;

/** The tiers that the server holds. What one headset finds out about them, it finds out for the whole gallery. */
export class Ladder {
  readonly routes: Hono;
  readonly spending: Spending;
  readonly #services: LadderServices;
  readonly #claude: LanguageModel | undefined;
  readonly #rungs: Partial<Record<ServerTier, Rung>> = {};
  readonly #changes = new Listeners<void>();
  readonly #timer = setInterval(() => this.#tellIfChanged(), LOOK_EVERY_MS).unref();
  #told: string;

  constructor(services: LadderServices) {
    const { venue, settings, content } = services;
    this.#services = services;
    this.routes = mirrorRoutes(venue.modelsDir);
    this.spending = new Spending(services);
    this.#claude =
      venue.ladder.claude &&
      claudeModel(venue.ladder.claude, (usage) => {
        const wasCapped = this.#isCapped();
        this.spending.add(usage);
        if (!wasCapped && this.#isCapped())
          venue.report("Claude has reached today's cap, and rests until tomorrow.");
        this.#tellIfChanged();
      });
    const wordings = {
      claude: this.#claude && claudeWording(this.#claude),
      venue: venue.ladder.venue && venueWording(venue.ladder.venue),
    };
    for (const tier of SERVER_TIERS) {
      const narratorFor = wordings[tier];
      this.#rungs[tier] =
        narratorFor &&
        new Rung({
          narratorFor,
          currentPack: () => content.current,
          isAllowed: () => !this.#barOn(tier),
          onChange: (cause) => {
            venue.report(
              `${NAMES[tier]} ${cause ? `is skipped until it is well: ${cause}` : 'is well again.'}`,
            );
            this.#tellIfChanged();
          },
        });
    }
    this.#told = this.#news();
    settings.onChange(() => this.#tellIfChanged());
  }

  get status(): Record<ServerTier, TierStatus> {
    return { claude: this.#statusOf('claude'), venue: this.#statusOf('venue') };
  }

  get abilities(): Omit<Abilities, 'hears' | 'speaks'> {
    const { venue, settings } = this.#services;
    return {
      claude: !!this.#claude,
      up: SERVER_TIERS.filter((tier) => this.#statusOf(tier) === 'well'),
      venuePicks: !!venue.ladder.venue?.picks,
      scriptOnly: settings.now.scriptOnly,
    };
  }

  /** Called when `status` or `abilities` changes. */
  onChange(listener: () => void): () => void {
    return this.#changes.add(listener);
  }

  /** For a visit that runs on the server itself, as a curator's rehearsal does. */
  narrators(pack: Pack): Narrator[] {
    return SERVER_TIERS.flatMap((tier) => this.#rungs[tier]?.narrator(pack) ?? []);
  }

  /** Words a headset's brief from the content that its visit began with. Its errors are fit to send back. */
  async *word(tier: ServerTier, asked: WordingRequest, signal: AbortSignal): AsyncGenerator<string> {
    const { content, settings } = this.#services;
    const rung = this.#wellRung(tier);
    const pack = content.find(asked.packVersion);
    if (!pack) throw new Error('the server has another version of the content');
    const request = { ...asked, retracted: [...(asked.retracted ?? []), ...content.withdrawn] };
    const refusal = refusalOf(pack, request);
    if (refusal) throw new Error(refusal);
    try {
      for await (const text of rung.narrator(pack).word(request, signal)) {
        if (settings.now.scriptOnly) break;
        yield text;
      }
    } catch (error) {
      if (signal.reason instanceof Late) rung.breaker.trip(signal.reason.message);
      // One visitor's question must not cost the others Claude. A probe tells that from declining everything.
      else if (error instanceof Declined) void rung.breaker.check();
      else if (!signal.aborted) rung.breaker.trip((error as Error).message);
      // What the API said is for staff. It could name the key.
      throw new Error(`${NAMES[tier]} failed`);
    }
    if (settings.now.scriptOnly) throw new Error(`${NAMES[tier]} is script-only`);
  }

  /** For a headset that has given a tier up. Rejects unless the tier is well. */
  async vouchFor(tier: ServerTier): Promise<void> {
    await this.#wellRung(tier).breaker.settled();
    this.#wellRung(tier);
  }

  /** One whole reply from Claude, off the voice path, within the cap. */
  async write(
    { system, user, maxTokens }: { system: string; user: string; maxTokens: number },
    signal: AbortSignal,
  ): Promise<string> {
    this.#wellRung('claude');
    const pieces = this.#claude?.(
      { fixed: system, messages: [{ role: 'user', content: user }], maxTokens },
      signal,
    );
    let text = '';
    for await (const piece of pieces ?? []) text += piece;
    return text;
  }

  close(): void {
    clearInterval(this.#timer);
    for (const tier of SERVER_TIERS) this.#rungs[tier]?.breaker.close();
  }

  #wellRung(tier: ServerTier): Rung {
    const [rung, status] = [this.#rungs[tier], this.#statusOf(tier)];
    if (!rung || status !== 'well') throw new Error(`${NAMES[tier]} is ${status}`);
    return rung;
  }

  #statusOf(tier: ServerTier): TierStatus {
    const rung = this.#rungs[tier];
    if (!rung) return 'unset';
    return this.#barOn(tier) ?? (rung.breaker.isUp ? 'well' : 'down');
  }

  #barOn(tier: ServerTier): TierStatus | undefined {
    if (this.#services.settings.now.scriptOnly) return 'script-only';
    return tier === 'claude' && this.#isCapped() ? 'capped' : undefined;
  }

  #isCapped(): boolean {
    const { dailyCapUsd } = this.#services.settings.now;
    return dailyCapUsd !== null && this.spending.today().costUsd >= dailyCapUsd;
  }

  #news(): string {
    return JSON.stringify([this.status, this.abilities]);
  }

  #tellIfChanged(): void {
    const news = this.#news();
    if (news === this.#told) return;
    this.#told = news;
    this.#changes.tell();
  }
}
