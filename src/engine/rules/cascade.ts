import type { Change, Rule, Trigger } from '../../content/schema/rule.ts';
import type { Draft } from '../draft.ts';
import { phaseOf } from '../plan/position.ts';
import type { State } from '../state.ts';
import { applyChange } from './apply-change.ts';
import { holds, type Occasion } from './holds.ts';

/** Rules that set each other off for ever stop after this many firings. */
export const MAX_FIRINGS = 64;

export interface Cause extends Occasion {
  trigger: Trigger;
  /** For `count`: the number that changed. */
  counter?: string;
}

/** What the rules ask of the plan. */
export type Ruling = Pick<Change, 'reply' | 'plan'>;

/**
 * Makes any `opening` changes, then fires every rule that the cause sets off, and those that their changes
 * set off, until none is left.
 */
export function cascade(draft: Draft, first: Cause, opening: Change[] = []): Ruling {
  const { pack, state } = draft;
  const ruling: Ruling = {};
  const causes = [first];
  const make = (changes: Change[], cause: Cause): void => {
    for (const change of changes) {
      causes.push(...applyChange(draft, change, cause).map((effect) => ({ ...cause, ...effect })));
      ruling.reply = change.reply ?? ruling.reply;
      ruling.plan = change.plan ?? ruling.plan;
    }
  };

  make(opening, first);
  let firings = 0;
  for (const cause of causes) {
    // Rules are matched before any is applied, so their order decides only between rivals.
    for (const rule of pack.rules.filter((each) => isSetOff(draft, each, cause))) {
      if (!mayFire(state, rule)) continue;
      if (firings++ === MAX_FIRINGS) return ruling;
      if (rule.once) state.firedRules.push(rule.id);
      if (rule.onceAmong) state.firedRules.push(groupKey(rule.onceAmong));
      make(rule.then, cause);
    }
  }
  return ruling;
}

function groupKey(group: string): string {
  return `among/${group}`;
}

function isSetOff({ pack, state }: Draft, { on, when }: Rule, cause: Cause): boolean {
  if (on !== cause.trigger) return false;
  if (on === 'count') {
    const watched = [when.count?.of ?? [], Object.keys({ ...when.atLeast, ...when.below })].flat();
    if (watched.length > 0 && !watched.includes(cause.counter ?? '')) return false;
  }
  return holds(when, pack, state, cause);
}

/** A rule with an offer keeps for a moment when she can make it. Only the visitor's own move displaces another. */
function mayFire(state: State, rule: Rule): boolean {
  const { firedRules, lesson, asking } = state;
  if (firedRules.includes(rule.id) || (rule.onceAmong && firedRules.includes(groupKey(rule.onceAmong))))
    return false;
  const isBusy = !!lesson || phaseOf(state) === 'closing' || (!!asking && rule.on !== 'move');
  return !(isBusy && rule.then.some((change) => change.offer));
}
