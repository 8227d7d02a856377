import { findActivity } from '../../../src/content/lookup.ts';
import type { VisitSettings } from '../../../src/engine/settings.ts';
import { ofType, saidIn, startVisit } from '../../rehearse.ts';

export interface Manner extends Partial<VisitSettings> {
  /** What the visitor says aloud to each offer, in turn. After that they let it pass. */
  answers?: Record<string, string[]>;
  /** What they say in free talk, or to her offer of an activity, once so many activities are over. */
  says?: Record<number, string[]>;
  /** How long each attempt takes, as a multiple of its usual time. */
  slowness?: number;
  rememberedTexts?: string[];
}

const PRAISED = { greeting: 'bowed', calligraphy: 'recognisable', letter: 'complete', tea: 'served' };

/** A whole visit on a simulated clock, by a visitor who does every activity well. */
export async function playCourt({
  answers = {},
  says = {},
  slowness = 1,
  rememberedTexts,
  ...settings
}: Manner) {
  const started = await startVisit({ settings: { language: 'en', ...settings }, rememberedTexts });
  const { pack, visit, notices, until, pass } = started;
  const left = structuredClone({ answers, says });
  const offers: string[] = [];

  for (;;) {
    await until(() => !visit.state.speaking);
    if (visit.view.ended) break;
    const { asking, outcomes } = visit.state;
    const { lesson, cards } = visit.view;
    const activity = lesson?.task && findActivity(pack, lesson.activity);
    if (activity) {
      for (let spentS = 0; spentS < activity.seconds.usual * slowness; spentS += 10) {
        visit.do({ kind: 'work' });
        await pass(10_000);
      }
      const findings = [{ id: PRAISED[activity.kind], good: true }];
      visit.do({ kind: 'finish', verdict: { accepted: true, score: 1, findings } });
      continue;
    }
    if (asking) offers.push(asking.offer);
    const words = (
      asking ? left.answers[asking.offer] : !lesson && left.says[Object.keys(outcomes).length]
    )?.shift?.();
    await pass(3000);
    if (visit.state.speaking || visit.view.ended) continue;
    const card = cards.find(({ kind }) => kind === 'yes' || kind === 'option') ?? cards.at(-1);
    if (words) await visit.hear(words);
    else if (card) visit.choose(card);
  }
  return {
    pack,
    visit,
    notices,
    state: visit.state,
    offers: [...new Set(offers)],
    seals: ofType(notices, 'seal').map(({ seal }) => seal),
    said: saidIn(notices).join(' '),
  };
}

export type Played = Awaited<ReturnType<typeof playCourt>>;
