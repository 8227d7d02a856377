import { COURT_PRESETS } from '../../src/content/schema/vocabulary.ts';
import { type Manner, playCourt } from '../engine/court/play-court.ts';
import { shippedPack } from '../shipped-pack.ts';

const pack = await shippedPack();
const SEEDS = [0, 1, 2];
const WORDS = {
  ko: { first: '첫 번째', opening: ['안녕하세요', '민수예요', '아들은 누구예요?'] },
  en: { first: 'The first', opening: ['Hello', 'My name is Ada', 'Who is your son?'] },
};

function range(values: number[]): string {
  const [least, most] = [Math.min(...values), Math.max(...values)].map(Math.round);
  return least === most ? `${least}` : `${least} to ${most}`;
}

export default async function bench(): Promise<void> {
  const rows: Record<string, object> = {};
  for (const court of COURT_PRESETS) {
    for (const manner of court === 'off' ? ['passes'] : ['passes', 'takes up']) {
      const states = [];
      for (const [language, { first, opening }] of Object.entries(WORDS)) {
        const eager = Object.fromEntries(pack.offers.map(({ id }) => [id, Array(30).fill(first)]));
        const answers: Manner['answers'] = manner === 'passes' ? {} : eager;
        for (const seed of SEEDS) {
          states.push((await playCourt({ court, language, seed, answers, says: { 0: opening } })).state);
        }
      }
      rows[`${court}, ${manner} every offer`] = {
        seconds: range(states.map(({ nowMs }) => nowMs / 1000)),
        activities: range(states.map(({ outcomes }) => Object.keys(outcomes).length)),
        missions: range(states.map(({ missions }) => missions.length)),
      };
    }
  }
  console.table(rows);
}
