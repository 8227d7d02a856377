import { parseArgs } from 'node:util';
import { isWrittenIn } from '../../src/engine/gate/is-written-in.ts';
import { ladderSettingsFrom } from '../../src/models/claude/ladder-settings.ts';
import { venueModel } from '../../src/models/claude/venue-model.ts';
import { shippedPack } from '../shipped-pack.ts';
import { measureLetters } from './offline/letters.ts';
import { freshSet, unseenSet } from './offline/question-sets.ts';
import { recordedModel } from './offline/recorded-model.ts';
import { measureModel } from './offline/small-model.ts';

/**
 * `npm run bench -- offline [URL] [--word] [--unseen | --letters] [--lang CODE] [--replies FILE]` measures the model
 * behind a Messages API server. With none, here or in MUNAN_VENUE_MODEL_URL, it times the ladder's failures.
 */
export default async function bench(args: string[]): Promise<void> {
  const flag = { type: 'boolean' } as const;
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: {
      word: flag,
      unseen: flag,
      letters: flag,
      lang: { type: 'string' },
      replies: { type: 'string' },
    },
  });
  const shipped = await shippedPack();
  const url = positionals[0] ?? process.env.MUNAN_VENUE_MODEL_URL;
  const { venue } = ladderSettingsFrom({ ...process.env, MUNAN_VENUE_MODEL_URL: url });
  if (!venue) {
    await (await import('./offline/failing-api.ts')).timeFailures(shipped);
    console.log('To measure a small model, give the address of its server: see docs/ladder.md.');
    return;
  }
  const recorded = recordedModel(venueModel(venue), values.replies);
  if (values.letters) return measureLetters(shipped, recorded.model);
  const { pack, questions } = values.unseen ? unseenSet(shipped) : freshSet(shipped);
  const asked = questions.filter(({ text }) => !values.lang || isWrittenIn(text, values.lang));
  await measureModel(pack, asked, values.word ? 'word' : 'pick', recorded);
}
