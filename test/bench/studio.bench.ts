import { monitorEventLoopDelay } from 'node:perf_hooks';
import { targetsOf } from '../../src/engine/understand/match/targets.ts';
import { embeddedText } from '../../src/engine/understand/meaning.ts';
import { readUtterance } from '../../src/engine/understand/text/utterance.ts';
import { buildVocabulary } from '../../src/engine/understand/text/vocabulary.ts';
import { hasModel } from '../../src/models/downloads/has-model.ts';
import { defaultModelsDir } from '../../src/models/downloads/models-dir.ts';
import { DIMENSIONS } from '../../src/models/embedder/embedder-files.ts';
import { EMBEDDER } from '../../src/models/embedder/embedder-manifest.ts';
import { exampleVectors } from '../../src/models/embedder/example-vectors.ts';
import { groupAlike } from '../../src/server/review/group-alike.ts';
import { makeFolders, startStudio } from '../server/studio/start-studio.ts';
import { shippedPack } from '../shipped-pack.ts';

const SON = 'personas/hyegyong/facts/son.yaml';
const ASKS_A_LANGUAGE = 3;

/** Times one correction to the shipped content from the save to the served pack, and scores the queue's grouping. */
export default async ([only]: string[]): Promise<void> => {
  const modelsDir = hasModel(EMBEDDER, defaultModelsDir()) ? defaultModelsDir() : null;
  if (only !== 'grouping') await timeCorrections(modelsDir);
  await scoreGrouping(modelsDir);
};

async function timeCorrections(modelsDir: string | null): Promise<void> {
  const folders = await makeFolders({ shipped: true });
  const studio = await startStudio(folders, { modelsDir });
  const curator = await studio.curator();
  const rows = [];
  for (const [round, from, to] of [
    ['first', 'twenty-four years', 'twenty-five years'],
    ['next', 'twenty-five years', 'twenty-six years'],
  ]) {
    const steps = {
      save: () => curator.edit(SON, from, to),
      rehearse: async () => (await curator.rehearse()).act({ type: 'say', words: 'Who was your son?' }),
      'what got worse': () => Promise.all([curator.get('preview'), curator.get('comparison')]),
      publish: () => curator.publish().then(studio.servedPack),
    };
    for (const [step, work] of Object.entries(steps)) {
      const stalls = monitorEventLoopDelay({ resolution: 1 });
      const startMs = performance.now();
      stalls.enable();
      await work();
      stalls.disable();
      rows.push({
        round,
        step,
        ms: Math.round(performance.now() - startMs),
        'longest stall, ms': Math.round(stalls.max / 1e6),
      });
    }
  }
  console.table(rows);
  await studio.close();
  await folders.remove();
}

/** Two wordings belong together if they ask for one fact. The thresholds were chosen on the even facts. */
async function scoreGrouping(modelsDir: string | null): Promise<void> {
  const pack = await shippedPack();
  const examples = targetsOf(pack).flatMap((target) => target.examples);
  const vocabulary = buildVocabulary(pack, examples);
  const packed = modelsDir && new Int8Array((await exampleVectors(pack, modelsDir)).subarray(1));
  const places = new Map(examples.map((text, at) => [embeddedText(text), at * DIMENSIONS]));
  const vectorOf = (text: string) => {
    const at = places.get(embeddedText(text));
    const values = Float32Array.from(packed.subarray(at, at + DIMENSIONS));
    const length = Math.hypot(...values);
    return values.map((value) => value / length);
  };
  const pairs = (items: { fact: string }[], isCounted) =>
    items.reduce(
      (sum, one, at) => sum + items.slice(0, at).filter((other) => isCounted(one, other)).length,
      0,
    );
  const isSame = (one, other) => one.fact === other.fact;

  const rows = [];
  for (const [parity, facts] of ['even', 'odd'].entries()) {
    for (const by of packed ? ['words', 'meaning'] : ['words']) {
      const items = pack.facts
        .filter((_, at) => at % 2 === parity)
        .flatMap(({ id, asks }) =>
          Object.values(asks)
            .flatMap((each) => each.slice(0, ASKS_A_LANGUAGE))
            .map((text) => ({
              fact: id,
              shelf: '',
              language: /\p{Script=Hangul}/u.test(text) ? 'ko' : 'en',
              subjects: new Set(readUtterance(text, vocabulary).subjects),
              vector: by === 'meaning' ? vectorOf(text) : undefined,
            })),
        );
      const groups = groupAlike(items);
      const [right, all] = [isSame, () => true].map((test) =>
        groups.reduce((sum, group) => sum + pairs(group, test), 0),
      );
      const [precision, recall] = [right / all, right / pairs(items, isSame)].map((share) =>
        share.toFixed(2),
      );
      rows.push({ facts, by, wordings: items.length, groups: groups.length, precision, recall });
    }
  }
  console.table(rows);
}
