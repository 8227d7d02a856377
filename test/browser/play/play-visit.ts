import { findActivity } from '../../../src/content/lookup.ts';
import type { VisitView } from '../../../src/engine/visit/view.ts';
import { shippedPack } from '../../shipped-pack.ts';
import type { App } from '../harness/open-app.ts';
import { play as calligraphy } from './calligraphy.ts';
import { play as greeting } from './greeting.ts';
import { play as letter } from './letter.ts';
import { play as tea } from './tea.ts';

const PLAYS = { calligraphy, greeting, letter, tea };

export interface Manner {
  /** Called whenever the view has changed. */
  watch?(view: VisitView): Promise<void>;
  /** What the visitor does at their first few turns to ask. After those they let her go on. */
  asks?: ((app: App) => Promise<void>)[];
}

export async function askByCard(app: App): Promise<void> {
  await app.choose(app.view().cards.find(({ kind }) => kind === 'question'));
}

/** A willing visitor, from her greeting to her farewell, by the app's one input. */
export async function playVisit(
  app: App,
  { watch, asks = [askByCard, askByCard] }: Manner = {},
): Promise<void> {
  const pack = await shippedPack();
  const unasked = [...asks];
  let seen: string | undefined;
  while (!app.view().ended) {
    await app.until((view) => JSON.stringify(view) !== seen);
    seen = JSON.stringify(app.view());
    await watch?.(app.view());
    const { lesson, attitude } = app.view();
    if (lesson?.step === 'attempt') {
      await app.run(2.5, 8);
      await PLAYS[findActivity(pack, lesson.activity).kind](app, 'good');
    } else if (attitude === 'listening') await takeTurn(app, unasked);
  }
}

async function takeTurn(app: App, unasked: Manner['asks']): Promise<void> {
  // A person takes a moment to choose, in which the cards also come to rest.
  await app.run(2, app.fps);
  const { cards, lesson, attitude } = app.view();
  if (attitude !== 'listening') return;
  if (unasked.length > 0 && cards.some(({ kind }) => kind === 'question')) return unasked.shift()(app);
  // Within a lesson, the only offer is of another try.
  const wanted = lesson ? ['no'] : ['yes', 'go-on'];
  // The last choice in an offer of court life is always to let it pass.
  const card =
    cards.findLast(({ kind }) => kind === 'choice') ?? cards.find(({ kind }) => wanted.includes(kind));
  if (card) await app.choose(card);
}
