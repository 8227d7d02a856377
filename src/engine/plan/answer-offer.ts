import type { Change } from '../../content/schema/rule.ts';
import { tradeChange } from '../court/trade.ts';
import type { Draft } from '../draft.ts';
import { remember } from '../memory/episodes.ts';
import { cascade } from '../rules/cascade.ts';
import type { Occasion } from '../rules/holds.ts';
import type { Move } from '../understand/move.ts';
import { type OpenChoice, openChoices, openOffer } from './asking.ts';
import { spareMs } from './budget.ts';
import { reply } from './reply.ts';
import { signal } from './signal.ts';

const MOST_DIGRESSIONS = 2;
const REFUSALS: Move['kind'][] = ['no', 'skip', 'go-on'];

/** Returns true if the move was an answer to the open offer, and has been dealt with. */
export function answerOffer(draft: Draft, move: Move): boolean {
  const { pack, state } = draft;
  const offer = openOffer(pack, state);
  if (!offer) return false;
  const choices = openChoices(pack, state);
  // "Yes" means something only where there is one thing to agree to.
  const agreed = move.kind === 'yes' && choices.length === 2 ? choices[0] : undefined;
  const named = move.kind === 'choose-option' ? choices.find(({ id }) => id === move.option) : undefined;
  const chosen = named ?? agreed;

  if (chosen) take(draft, chosen);
  else if (REFUSALS.includes(move.kind)) letOfferPass(draft);
  else if (move.kind === 'tell-story' && offer.onStory) {
    reply(draft, move);
    close(draft, {}, offer.onStory);
  } else if (move.kind === 'choose-option' || move.kind === 'yes') {
    if (move.kind === 'choose-option') reply(draft, move, offer.cannot);
    returnToOffer(draft);
  } else return false;
  return true;
}

/** After other talk she asks again, unless it has strayed too often or is taking an activity's time. */
export function returnToOffer(draft: Draft, isPut = false): void {
  const { pack, state } = draft;
  const { asking } = state;
  if (!asking) return;
  asking.isPut = isPut;
  if (++asking.digressions > MOST_DIGRESSIONS || spareMs(pack, state) < 0) letOfferPass(draft);
}

export function letOfferPass(draft: Draft): void {
  const wayOut = openChoices(draft.pack, draft.state).at(-1);
  if (wayOut) take(draft, wayOut);
  else close(draft, {}, []);
}

function take(draft: Draft, { choice, ware }: OpenChoice): void {
  const trade = ware && choice.trade ? [tradeChange(draft.pack, ware, choice.trade)] : [];
  if (ware && choice.trade === 'give') remember(draft, { kind: 'gift', about: ware.id, importance: 0.7 });
  close(draft, { choice: choice.id, thing: ware?.id }, [...trade, ...choice.then]);
}

/** Unless the changes open another offer, the plan takes up where it stood. */
function close(draft: Draft, occasion: Occasion, changes: Change[]): void {
  draft.state.asking = null;
  cascade(draft, { trigger: 'choice', ...occasion }, changes);
  if (!draft.state.asking) signal(draft, 'TURN');
}
