import type { Pack } from '../content/pack.ts';
import type { Narrator } from '../engine/narrate/narrator.ts';
import type { VisitSettings } from '../engine/settings.ts';
import { createUnderstand } from '../engine/understand/create-understand.ts';
import type { Meaning } from '../engine/understand/meaning.ts';
import type { Rehearsal } from '../evaluate/rehearsal.ts';
import { type LadderSettings, ladderSettingsFrom } from '../models/claude/ladder-settings.ts';
import type { Rung } from '../models/claude/rung.ts';
import { systemClock } from '../models/system-clock.ts';
import { modelsDirOf, packOf, UsageError, type VisitOptions } from './options.ts';
import { Progress } from './progress.ts';

export const BY_WORDS_ALONE =
  'Understanding: by words alone. `munan models` fetches a model that adds their meaning.';

const openRungs: Rung[] = [];

export async function openRehearsal(options: VisitOptions): Promise<Rehearsal> {
  const pack = await packOf(options);
  const { languages } = pack.persona;
  if (options.lang !== undefined && !languages.includes(options.lang)) {
    throw new UsageError(`--lang must be one of her languages: ${languages.join(', ')}.`);
  }
  const settings: Partial<VisitSettings> = {
    language: options.lang,
    seed: options.seed ?? 0,
    audience: options.child ? 'child' : 'adult',
    ...(options.minutes ? { lengthMs: options.minutes * 60_000 } : {}),
  };
  const understand = createUnderstand(pack, await meaningFor(pack, modelsDirOf(options)));
  return {
    pack,
    understand,
    narrators: await narratorsFor(pack, options),
    modelClock: systemClock,
    settings,
  };
}

async function meaningFor(pack: Pack, modelsDir: string | null): Promise<Meaning | undefined> {
  const progress = new Progress();
  const onProgress = (done: number, total: number): void =>
    progress.show('Reading her examples', done, total);
  const meaning = modelsDir
    ? await (await import('../models/embedder/open-meaning.ts')).openMeaning(pack, modelsDir, onProgress)
    : undefined;
  progress.end();
  if (!meaning) console.error(BY_WORDS_ALONE);
  return meaning;
}

async function narratorsFor(pack: Pack, { tier }: VisitOptions): Promise<Narrator[]> {
  if (tier === 'script') return [];
  const settings = ladderSettingsOf();
  const { venue } = settings;
  const claude = tier === 'venue' ? undefined : settings.claude;
  if (tier === 'venue' && !venue)
    console.error("MUNAN_VENUE_MODEL_URL is not set, so she speaks the curator's own lines.");
  if (tier === 'claude' && !claude && !venue)
    console.error("ANTHROPIC_API_KEY is not set, so she speaks the curator's own lines.");
  if (!claude && !venue) return [];

  const { claudeNarrator } = await import('../models/claude/claude-narrator.ts');
  const { Rung, venueWording } = await import('../models/claude/rung.ts');
  const narrators = [claude && claudeNarrator(pack, claude), venue && venueWording(venue)(pack)];
  return narrators.flatMap((narrator) => {
    if (!narrator) return [];
    const rung = new Rung({ narratorFor: () => narrator, currentPack: () => pack });
    openRungs.push(rung);
    return rung.narrator(pack);
  });
}

/** Hangs up on any probe under way, which would otherwise keep the command from exiting. */
export function closeRehearsals(): void {
  for (const rung of openRungs.splice(0)) rung.breaker.close();
}

export function ladderSettingsOf(): LadderSettings {
  try {
    return ladderSettingsFrom(process.env);
  } catch (error) {
    throw new UsageError((error as Error).message);
  }
}
