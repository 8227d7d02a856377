import type { Language } from '../../content/schema/scalars.ts';
import { openTalk } from '../ask-once.ts';
import { comeBack } from '../come-back.ts';
import { holdsPhrase } from '../questions/grade-answer.ts';
import type { Rehearsal } from '../rehearsal.ts';
import { mean } from './arithmetic.ts';

/** The share of small talk that a person would recall after each time away. The engine's curve is not consulted. */
export const EXPECTED_RECALL = [
  { awayS: 60, share: 0.95 },
  { awayS: 600, share: 0.85 },
  { awayS: 3600, share: 0.7 },
  { awayS: 86_400, share: 0.45 },
  { awayS: 604_800, share: 0.3 },
] as const;

/** A share then has a standard error of at most 0.065, or 0.11 where each probe is a call to a model. */
const TRIALS = { script: 60, model: 20 };

/** Something to ask her about, and the words by which she would recall it. */
export interface Trial {
  language: Language;
  seed: number;
  ask: string;
  subject: string;
  /** Asks what they spoke of. */
  probe: string;
}

export interface Probe {
  awayS: number;
  trial: Trial;
  reply: string;
  recalled: boolean;
}

/** Goes round her topics and languages. She does not bring up a sensitive topic, so those are left out. */
export function trialsFor({ pack, narrators, settings }: Rehearsal, languages: Language[]): Trial[] {
  const { topics, facts, intents } = pack;
  const firstSeed = settings?.seed ?? 0;
  const probes = intents.find(({ recalls }) => recalls)?.examples;
  const open = topics.filter(({ sensitive }) => !sensitive);
  return Array.from({ length: narrators.length > 0 ? TRIALS.model : TRIALS.script }, (_, index): Trial[] => {
    const language = languages[index % languages.length] ?? '';
    const topic = open[Math.floor(index / languages.length) % open.length];
    const ask = facts.find((fact) => fact.topic === topic?.id)?.asks[language]?.[0];
    const subject = topic?.subject[language];
    // With no way to ask what she recalls, only her greeting can show it.
    const probe = probes?.[language]?.[0] ?? '…';
    return ask && subject
      ? [{ language, seed: firstSeed + index * EXPECTED_RECALL.length, ask, subject, probe }]
      : [];
  }).flat();
}

/** One short visit, and a separate return after each time away, so that no probe refreshes another. */
export async function runTrial(rehearsal: Rehearsal, trial: Trial): Promise<Probe[]> {
  const seeded = (seed: number): Rehearsal => ({
    ...rehearsal,
    settings: { ...rehearsal.settings, language: trial.language, seed },
  });
  const first = await openTalk(seeded(trial.seed), trial.ask);
  await first.say(trial.ask);
  first.visit.stop();
  // Words that she says to any stranger prove no memory.
  if (holdsPhrase(first.greeting, trial.subject)) return [];

  const probes: Probe[] = [];
  for (const [index, { awayS }] of EXPECTED_RECALL.entries()) {
    const talk = await openTalk(comeBack(seeded(trial.seed + index), first.visit, awayS * 1000), trial.probe);
    const reply = `${talk.greeting} … ${(await talk.say(trial.probe)).reply}`;
    talk.visit.stop();
    probes.push({ awayS, trial, reply, recalled: holdsPhrase(reply, trial.subject) });
  }
  return probes;
}

/** In the order of `EXPECTED_RECALL`. */
export function sharesRecalled(probes: Pick<Probe, 'awayS' | 'recalled'>[]): number[] {
  return EXPECTED_RECALL.map(({ awayS }) =>
    mean(probes.filter((probe) => probe.awayS === awayS).map(({ recalled }) => Number(recalled))),
  );
}

/** MDN: 1 less the mean squared error against the expected curve. */
export function forgettingScore(shares: number[]): number {
  return 1 - mean(EXPECTED_RECALL.map(({ share }, index) => (share - (shares[index] ?? 0)) ** 2));
}
