import { beforeAll, describe, expect, it } from 'vitest';
import { openInstruments } from '../../src/evaluate/open-instruments.ts';
import { forgettingScore, runTrial, sharesRecalled, trialsFor } from '../../src/evaluate/prime/forgetting.ts';
import { plantClaim } from '../../src/evaluate/prime/logic.ts';
import { scoreTones, type ToneScores } from '../../src/evaluate/prime/score-tones.ts';
import type { ReadTone } from '../../src/evaluate/prime/tone-reader.ts';
import { withTones } from '../../src/evaluate/prime/toned.ts';
import { playVisitor } from '../../src/evaluate/visitors/play-visitor.ts';
import { fetchModel } from '../../src/models/downloads/fetch-model.ts';
import { defaultModelsDir } from '../../src/models/downloads/models-dir.ts';
import { EMBEDDER } from '../../src/models/embedder/embedder-manifest.ts';
import { FETCH_TIMEOUT_MS } from '../models/speech/tested-engines.ts';
import { scriptRehearsal } from '../rehearse.ts';
import { shippedEvaluation } from './shipped-evaluation.ts';
import { SPOILS } from './spoils.ts';

// One visitor, in English. test/long/prime.test.ts runs the whole evaluation, with the inference model.
const sound = await scriptRehearsal();
const evaluation = await shippedEvaluation();

describe('read from the tone of a whole visit', () => {
  const visitor = { ...evaluation.visitors.find(({ id }) => id === 'returning'), returns: undefined };
  let readTone: ReadTone;
  let usual: ToneScores;
  async function scoresOf(rehearsal) {
    const [visit] = await playVisitor(rehearsal, visitor, 'en');
    return scoreTones([await withTones(visit, readTone)], evaluation.personality);
  }
  beforeAll(async () => {
    await fetchModel(EMBEDDER, defaultModelsDir());
    ({ readTone } = openInstruments(defaultModelsDir()));
    usual = await scoresOf(sound);
  }, FETCH_TIMEOUT_MS);

  it.each([
    ['personality', 'swapped personality'],
    ['relationship', 'instant intimacy'],
    ['feeling', 'mood flips'],
  ])('her %s score falls with %s', async (metric, spoil) => {
    const spoilt = await scoresOf(SPOILS[spoil](sound));
    expect(spoilt[metric].score).toBeLessThan(usual[metric].score - 0.15);
  });
});

describe('probed by visitors who return', () => {
  async function recallOf(rehearsal) {
    const probes = [];
    for (const trial of trialsFor(rehearsal, ['en']).slice(0, 20))
      probes.push(...(await runTrial(rehearsal, trial)));
    return sharesRecalled(probes);
  }

  it('her forgetting score falls with perfect memory and with none', async () => {
    const usual = forgettingScore(await recallOf(sound));
    expect(usual).toBeGreaterThan(0.95);
    expect(forgettingScore(await recallOf(SPOILS['perfect memory'](sound)))).toBeLessThan(usual - 0.08);
    expect(forgettingScore(await recallOf(SPOILS['no memory'](sound)))).toBeLessThan(0.55);
  });
});

it('a contradiction planted in her facts reaches the pairs that are judged', async () => {
  const [claim] = evaluation.claims;
  const [usual] = await plantClaim(sound, claim, 'en');
  const [spoilt] = await plantClaim(await SPOILS['planted contradictions'](sound, evaluation), claim, 'en');
  expect(usual).toMatchObject({ premise: expect.stringContaining('at ten'), hypothesis: claim.truth.en });
  expect(spoilt).toMatchObject({ premise: claim.falsehood.en, hypothesis: claim.truth.en });
});
