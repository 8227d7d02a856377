import { setImmediate as nextTick } from 'node:timers/promises';
import type { Pack } from '../src/content/pack.ts';
import type { WordingRequest } from '../src/engine/narrate/narrator.ts';
import { createUnderstand } from '../src/engine/understand/create-understand.ts';
import type { Understand } from '../src/engine/understand/move.ts';
import type { Notice } from '../src/engine/visit/notice.ts';
import { Visit } from '../src/engine/visit/visit.ts';
import type { Voice } from '../src/engine/visit/voice.ts';
import { type Rehearsal, settingsFor } from '../src/evaluate/rehearsal.ts';
import { simulate } from '../src/evaluate/simulate.ts';
import { SimulatedClock } from '../src/evaluate/simulated-clock.ts';
import type { VisitorStep } from '../src/evaluate/visitor-step.ts';
import { timedVoice } from '../src/evaluate/voices.ts';
import { shippedPack } from './shipped-pack.ts';

export type Timed = Notice & { atS: number };

let understand: Understand | undefined;

/** The shipped content at the script tier, matching by words alone. */
export async function scriptRehearsal(changes: Partial<Rehearsal> = {}): Promise<Rehearsal> {
  const pack = await shippedPack();
  understand ??= createUnderstand(pack);
  return { pack, understand, narrators: [], ...changes };
}

export function ofType<Type extends Notice['type']>(notices: Timed[], type: Type) {
  return notices.filter((notice): notice is Extract<Timed, { type: Type }> => notice.type === type);
}

export function saidIn(notices: Timed[]) {
  return ofType(notices, 'line').map(({ line }) => line.text);
}

export async function rehearse(
  steps: VisitorStep[],
  changes: Partial<Rehearsal> = {},
  onNotice?: (notice: Notice, atMs: number) => void,
) {
  const notices: Timed[] = [];
  const visit = await simulate(await scriptRehearsal(changes), steps, (notice, atMs) => {
    onNotice?.(notice, atMs);
    notices.push({ ...notice, atS: atMs / 1000 });
  });
  return { visit, notices, lengthS: notices.at(-1)?.atS ?? 0 };
}

/** A visit under way, for tests that must act at a chosen moment of her speech. */
export async function startVisit({ voice, ...changes }: Partial<Rehearsal> & { voice?: Voice } = {}) {
  const rehearsal = await scriptRehearsal(changes);
  const clock = new SimulatedClock();
  const visit = new Visit({
    ...rehearsal,
    settings: settingsFor(rehearsal),
    clock,
    voice: voice ?? timedVoice(clock),
  });
  const notices: Timed[] = [];
  visit.onNotice((notice) => notices.push({ ...notice, atS: clock.nowMs() / 1000 }));
  visit.begin();

  async function until(holds: () => unknown) {
    for (;;) {
      await visit.settled();
      await nextTick();
      if (holds()) return;
      if (!clock.advance()) throw new Error('The visit ended first.');
    }
  }
  async function pass(delayMs: number) {
    let hasPassed = false;
    clock.after(delayMs, () => {
      hasPassed = true;
    });
    await until(() => hasPassed);
  }
  const listening = () => until(() => !visit.state.speaking);
  /** Says the words when she next listens, and returns all that she says before she listens again. */
  async function exchange(words: string) {
    await listening();
    const from = notices.length;
    await visit.hear(words);
    await listening();
    return saidIn(notices.slice(from)).join(' ');
  }
  async function reachAttempt(activity: string) {
    await listening();
    visit.make({ kind: 'choose-activity', sentiment: 'neutral', activity });
    await until(() => visit.view.lesson?.task && !visit.state.speaking);
  }
  return { pack: rehearsal.pack, visit, notices, until, pass, listening, exchange, reachAttempt };
}

export function wordingRequestFor(pack: Pack, changes: Partial<WordingRequest> = {}): WordingRequest {
  return {
    packVersion: pack.version,
    language: 'ko',
    audience: 'adult',
    stage: 'stranger',
    mood: 'calm',
    aim: 'explain',
    answers: true,
    parts: [{ kind: 'fact', id: 'entering-palace' }],
    opened: false,
    name: null,
    turns: [],
    memories: [],
    ...changes,
  };
}
