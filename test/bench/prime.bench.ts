import { createUnderstand } from '../../src/engine/understand/create-understand.ts';
import { evaluate } from '../../src/evaluate/evaluate.ts';
import { openInstruments } from '../../src/evaluate/open-instruments.ts';
import { mean } from '../../src/evaluate/prime/arithmetic.ts';
import { forgettingScore, sharesRecalled } from '../../src/evaluate/prime/forgetting.ts';
import { logicScore } from '../../src/evaluate/prime/logic.ts';
import { scoreTones } from '../../src/evaluate/prime/score-tones.ts';
import { withTones } from '../../src/evaluate/prime/toned.ts';
import { quickCheck } from '../../src/evaluate/quick-check.ts';
import { METRICS, scoresOf } from '../../src/evaluate/scores-of.ts';
import { playVisitor } from '../../src/evaluate/visitors/play-visitor.ts';
import { PACKAGE_DIR, readContentFiles } from '../../src/models/content-folder.ts';
import { fetchModel } from '../../src/models/downloads/fetch-model.ts';
import { defaultModelsDir } from '../../src/models/downloads/models-dir.ts';
import { EMBEDDER } from '../../src/models/embedder/embedder-manifest.ts';
import { openMeaning } from '../../src/models/embedder/open-meaning.ts';
import { RELATIONS } from '../../src/models/inference/inference-files.ts';
import { INFERENCE } from '../../src/models/inference/inference-manifest.ts';
import { corpus, corpusRows } from '../corpus.ts';
import { shippedEvaluation } from '../evaluate/shipped-evaluation.ts';
import { SPOILS } from '../evaluate/spoils.ts';
import { shippedPack } from '../shipped-pack.ts';
import { percentile } from './percentile.ts';

const RUNS = 300;
const OTHER_SEEDS = [1000, 2000];

const percent = (share: number) => `${(100 * share).toFixed(1)}%`;

/** With the processor's time, which a busy machine does not stretch. */
async function timed<Result>(work: () => Promise<Result>): Promise<[Result, number]> {
  const start = process.cpuUsage();
  const result = await work();
  const { user, system } = process.cpuUsage(start);
  return [result, (user + system) / 1000];
}

async function speed({ rehearsal, evaluation, instruments }) {
  const { readTone, infer } = instruments;
  await Promise.all([readTone('Loaded.'), infer('Loaded.', 'Loaded.')]);
  const [visit] = await playVisitor(
    rehearsal,
    evaluation.visitors.find(({ id }) => id === 'returning'),
    'ko',
  );
  const [toned, toneMs] = await timed(() => withTones(visit, readTone));
  const { logic, forgetting } = await evaluate(rehearsal, { ...evaluation, visitors: [] }, { infer });
  const [, pairsMs] = await timed(async () => {
    for (const { premise, hypothesis } of logic.pairs) await infer(premise, hypothesis);
  });
  const runsMs = Array.from({ length: RUNS }, () => {
    const startMs = performance.now();
    scoreTones([toned], evaluation.personality);
    logicScore(logic.pairs);
    forgettingScore(sharesRecalled(forgetting.probes));
    return performance.now() - startMs;
  });
  const [first, median, slow] = [runsMs[0], percentile(runsMs, 0.5), percentile(runsMs, 0.95)].map((ms) =>
    ms.toFixed(2),
  );
  console.log(
    `A visit of ${visit.said.length} lines, ${logic.pairs.length} pairs and ${forgetting.probes.length} probes`,
  );
  console.log(`  arithmetic of all five: ${median} ms median, ${slow} ms p95, ${first} ms the first time`);
  console.log(`  embedding model: ${toneMs.toFixed(0)} ms; inference model: ${pairsMs.toFixed(0)} ms`);
  const texts = await readContentFiles(PACKAGE_DIR);
  const [edited, ...others] = rehearsal.pack.facts;
  const pack = { ...rehearsal.pack, facts: [{ ...edited, contested: !edited.contested }, ...others] };
  const [{ asked }, quickMs] = await timed(() => quickCheck(rehearsal, { ...rehearsal, pack }, texts));
  console.log(`The quick check after an edit to one fact, ${asked} questions: ${quickMs.toFixed(0)} ms`);
}

async function accuracy({ instruments: { readTone, infer } }) {
  if (!corpus) return console.log('Set MUNAN_CORPUS to measure the models on public data.');
  const pairs = [];
  for (const { premise, hypothesis, label } of corpusRows('ko-nli-klue.jsonl')) {
    pairs.push({ label, found: (await infer(premise, hypothesis)).relation });
  }
  const shareOf = (rows, holds) => percent(mean(rows.map((row) => Number(holds(row)))));
  const isRight = ({ label, found }) => label === found;
  const tellsContradiction = ({ label, found }) =>
    (label === 'contradiction') === (found === 'contradiction');
  console.log(`KLUE-NLI, ${pairs.length} pairs: ${shareOf(pairs, isRight)} right`);
  console.log(`  contradiction or not: ${shareOf(pairs, tellsContradiction)}`);
  for (const relation of RELATIONS) {
    console.log(
      `  ${relation}: ${shareOf(
        pairs.filter(({ label }) => label === relation),
        isRight,
      )}`,
    );
  }
  for (const file of ['en-sentiment-goemotions.jsonl', 'ko-sentiment-nsmc.jsonl']) {
    const rows = corpusRows(file).filter(({ label }) => label === 'positive' || label === 'negative');
    for (const row of rows) row.isGlad = (await readTone(row.text)).feeling > 0;
    const right = shareOf(rows, ({ label, isGlad }) => isGlad === (label === 'positive'));
    console.log(`The sign of feeling, ${file}, ${rows.length} rows: ${right} right`);
  }
}

async function spoils({ rehearsal, evaluation, instruments }) {
  // Most spoils leave most pairs as they were.
  const known = new Map();
  const infer = (...pair) => {
    const key = JSON.stringify(pair);
    return known.get(key) ?? known.set(key, instruments.infer(...pair)).get(key);
  };
  const reseeded = OTHER_SEEDS.map((seed) => [
    `as shipped, seed ${seed}`,
    () => ({ ...rehearsal, settings: { seed } }),
  ]);
  console.log(`| Content | ${METRICS.join(' | ').toUpperCase()} |`);
  for (const [name, spoil] of [['as shipped', () => rehearsal], ...reseeded, ...Object.entries(SPOILS)]) {
    const findings = await evaluate(await spoil(rehearsal, evaluation), evaluation, {
      ...instruments,
      infer,
    });
    console.log(
      `| ${name} | ${Object.values(scoresOf(findings))
        .map((score) => score.toFixed(2))
        .join(' | ')} |`,
    );
  }
}

/** Takes any of `speed`, `accuracy` and `spoils`; with none, runs all three. It fetches both models. */
export default async function bench(wanted: string[]) {
  const modelsDir = defaultModelsDir();
  for (const model of [EMBEDDER, INFERENCE]) await fetchModel(model, modelsDir);
  const pack = await shippedPack();
  const parts = {
    rehearsal: {
      pack,
      understand: createUnderstand(pack, await openMeaning(pack, modelsDir)),
      narrators: [],
    },
    evaluation: await shippedEvaluation(),
    instruments: openInstruments(modelsDir),
  };
  for (const [name, run] of Object.entries({ speed, accuracy, spoils })) {
    if (wanted.length === 0 || wanted.includes(name)) await run(parts);
  }
}
