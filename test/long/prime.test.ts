import { beforeAll, expect, it } from 'vitest';
import { questionSchema } from '../../src/content/schema/evaluation.ts';
import { evaluate, type Instruments } from '../../src/evaluate/evaluate.ts';
import { openInstruments } from '../../src/evaluate/open-instruments.ts';
import { askQuestion } from '../../src/evaluate/questions/ask-question.ts';
import { type Metric, scoresOf } from '../../src/evaluate/scores-of.ts';
import { fetchModel } from '../../src/models/downloads/fetch-model.ts';
import { defaultModelsDir } from '../../src/models/downloads/models-dir.ts';
import { EMBEDDER } from '../../src/models/embedder/embedder-manifest.ts';
import { INFERENCE } from '../../src/models/inference/inference-manifest.ts';
import { shippedEvaluation } from '../evaluate/shipped-evaluation.ts';
import { SPOILS } from '../evaluate/spoils.ts';
import { FETCH_TIMEOUT_MS } from '../models/speech/tested-engines.ts';
import { scriptRehearsal } from '../rehearse.ts';

const sound = await scriptRehearsal();
const evaluation = await shippedEvaluation();
let instruments: Instruments;
let usual: Record<Metric, number>;
beforeAll(async () => {
  for (const model of [EMBEDDER, INFERENCE]) await fetchModel(model, defaultModelsDir());
  instruments = openInstruments(defaultModelsDir());
  usual = scoresOf(await evaluate(sound, evaluation, instruments));
}, FETCH_TIMEOUT_MS);

// The chances of entailment, neutral and contradiction, from the same weights in PyTorch with 32-bit floats.
const FAR_APART = `The boat left at dawn. ${'The river was wide and slow, and herons stood along its banks. '.repeat(12)}`;
it.each([
  ['I entered the palace at ten.', 'I entered the palace at twenty.', [0.0008, 0.0062, 0.993]],
  ['The kettle has just boiled.', 'The water is hot.', [0.5648, 0.3691, 0.066]],
  ['The kettle has just boiled.', 'My brother keeps bees.', [0.0074, 0.9637, 0.0289]],
  ['나는 열 살에 궁에 들어왔네.', '나는 어려서 궁에 들어왔다.', [0.9868, 0.0096, 0.0035]],
  ['오늘은 하루 종일 비가 내렸다.', '오늘은 날이 맑았다.', [0.0013, 0.0311, 0.9676]],
  [FAR_APART, 'The boat left late in the evening.', [0.0004, 0.0013, 0.9983]],
])('the inference graph agrees with its reference on pair %#', async (premise, hypothesis, reference) => {
  const { chances } = await instruments.infer(premise, hypothesis);
  expect(Object.values(chances)).toEqual(reference.map((chance) => expect.closeTo(chance, 1)));
});

it('an expected answer in other words passes by its meaning, and a wrong one does not', async () => {
  const missesOf = async (answer: string) =>
    (await askQuestion(sound, questionSchema.parse({ ask: 'Who was your son?', answer }), instruments.infer))
      .misses;
  expect(await missesOf('My son was a king.')).toEqual([]);
  expect(await missesOf('My son was a farmer.')).toHaveLength(1);
});

it.each([
  ['pci', 'swapped personality'],
  ['ret', 'instant intimacy'],
  ['ics', 'planted contradictions'],
  ['mdn', 'perfect memory'],
  ['mdn', 'no memory'],
  ['ecs', 'mood flips'],
])('in the whole evaluation, %s falls with %s', async (metric, spoil) => {
  const used = { ...instruments, infer: metric === 'ics' ? instruments.infer : undefined };
  const spoilt = scoresOf(await evaluate(await SPOILS[spoil](sound, evaluation), evaluation, used));
  expect(spoilt[metric]).toEqual(expect.any(Number));
  expect(spoilt[metric]).toBeLessThan(usual[metric] - 0.1);
});
