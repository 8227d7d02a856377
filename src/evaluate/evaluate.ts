import type { Pack } from '../content/pack.ts';
import type { Language } from '../content/schema/scalars.ts';
import { splitSentences } from '../engine/gate/split-sentences.ts';
import type { Tier } from '../engine/narrate/line.ts';
import type { Infer } from '../models/inference/load-inference.ts';
import type { Evaluation } from './complete-evaluation.ts';
import { eachOf, type OnDone } from './each-of.ts';
import { forgettingScore, type Probe, runTrial, sharesRecalled, trialsFor } from './prime/forgetting.ts';
import { type Judged, judgePair, logicScore, plantClaim } from './prime/logic.ts';
import { profileOf } from './prime/personality.ts';
import { scoreTones, type ToneScores } from './prime/score-tones.ts';
import type { ReadTone } from './prime/tone-reader.ts';
import { withTones } from './prime/toned.ts';
import { askQuestion, type Graded } from './questions/ask-question.ts';
import { type Rehearsal, settingsFor } from './rehearsal.ts';
import { type Played, playVisitor } from './visitors/play-visitor.ts';

export type Stage = 'questions' | 'visitors' | 'tone' | 'claims' | 'logic' | 'memory';

export interface Instruments {
  /** From the embedding model. Without it there is no PCI, RET or ECS. */
  readTone?: ReadTone;
  /** From the inference model. Without it there is no ICS. */
  infer?: Infer;
  /** Stops after the questions. */
  isQuick?: boolean;
  onProgress?(stage: Stage, done: number, total: number): void;
}

/** What an evaluation found. A part that could not be measured is left out. */
export interface Findings extends Partial<ToneScores> {
  pack: Pack;
  tier: Tier;
  /** Only the questions were asked. */
  isQuick: boolean;
  questions: Graded[];
  visits: Played[];
  logic?: { score: number; pairs: Judged[] };
  forgetting?: { score: number; shares: number[]; probes: Probe[] };
}

/** The models that judge run on this thread, one job at a time. */
const IN_TURN = { narrators: [] };

/** Puts her through an evaluation, in each of her languages unless the rehearsal fixes one. */
export async function evaluate(
  rehearsal: Rehearsal,
  evaluation: Evaluation,
  { readTone, infer, isQuick = false, onProgress }: Instruments,
): Promise<Findings> {
  const { pack, narrators, settings } = rehearsal;
  const at =
    (stage: Stage): OnDone =>
    (done, total) =>
      onProgress?.(stage, done, total);
  const languages = settings?.language ? [settings.language] : pack.persona.languages;
  const inEach = <Item>(items: Item[]): [Item, Language][] =>
    items.flatMap((item) => languages.map((language): [Item, Language] => [item, language]));

  // A question is asked in its own language, so one in another is passed over.
  const asked = evaluation.questions.filter(({ ask }) =>
    languages.includes(settingsFor({ ...rehearsal, settings: {} }, ask).language),
  );
  const questions = await eachOf(
    rehearsal,
    asked,
    (each) => askQuestion(rehearsal, each, infer),
    at('questions'),
  );
  const findings: Findings = { pack, tier: narrators[0]?.tier ?? 'script', isQuick, questions, visits: [] };
  if (isQuick) return findings;

  const visitors = inEach(evaluation.visitors);
  findings.visits = (
    await eachOf(rehearsal, visitors, (each) => playVisitor(rehearsal, ...each), at('visitors'))
  ).flat();

  if (readTone && findings.visits.length > 0) {
    const toned = await eachOf(IN_TURN, findings.visits, (visit) => withTones(visit, readTone), at('tone'));
    const described = pack.persona.layers.personality.flatMap(({ trait }) => splitSentences(trait));
    const expected =
      evaluation.personality ?? profileOf(await eachOf(IN_TURN, described, readTone, () => {}));
    Object.assign(findings, scoreTones(toned, expected));
  }

  if (infer && evaluation.claims.length > 0) {
    const claims = inEach(evaluation.claims);
    const planted = await eachOf(rehearsal, claims, (each) => plantClaim(rehearsal, ...each), at('claims'));
    const pairs = await eachOf(IN_TURN, planted.flat(), (pair) => judgePair(pair, infer), at('logic'));
    findings.logic = { score: logicScore(pairs), pairs };
  }

  const trials = trialsFor(rehearsal, languages);
  const probes = (
    await eachOf(rehearsal, trials, (trial) => runTrial(rehearsal, trial), at('memory'))
  ).flat();
  const shares = sharesRecalled(probes);
  if (probes.length > 0) findings.forgetting = { score: forgettingScore(shares), shares, probes };
  return findings;
}
