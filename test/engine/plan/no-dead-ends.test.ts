import { describe, expect, it } from 'vitest';
import { type AnyMachineSnapshot, type AnyStateMachine, transition } from 'xstate';
import { getShortestPaths, getStateNodes } from 'xstate/graph';
import { arcMachine } from '../../../src/engine/plan/arc-machine.ts';
import { lessonMachine } from '../../../src/engine/plan/lesson-machine.ts';
import { outlookOf } from '../../../src/engine/plan/outlook-of.ts';
import { defaultSettings } from '../../../src/engine/settings.ts';
import { createState } from '../../../src/engine/state.ts';
import { shippedPack } from '../../shipped-pack.ts';

const pack = await shippedPack();
const questions = Object.keys(outlookOf(pack, createState(pack, defaultSettings(pack))));
const answering = (isYes: (question: string) => boolean) =>
  Object.fromEntries(questions.map((question) => [question, isYes(question)]));
// A transition takes its first guard that holds, so one yes at a time reaches every branch.
const allNo = answering(() => false);
const outlooks = [allNo, ...questions.map((yes) => answering((question) => question === yes))];

describe.each<[string, AnyStateMachine]>([
  ['the arc', arcMachine],
  ['a lesson', lessonMachine],
])('%s', (_, machine) => {
  const events = machine.events.flatMap((type) => outlooks.map((outlook) => ({ type, outlook })));
  const serializeState = (snapshot: AnyMachineSnapshot) => JSON.stringify(snapshot.value);
  const reached: AnyMachineSnapshot[] = getShortestPaths(machine, { events, serializeState }).map(
    ({ state }) => state,
  );
  const begun = reached.filter((snapshot) => snapshot.status !== 'done' && snapshot.value !== 'ready');

  it('can reach every one of its states', () => {
    const leaves = getStateNodes(machine.root).filter((node) => node.type !== 'compound');
    expect(reached).toHaveLength(leaves.length);
  });

  it('has a way on from every state when its wait runs out, whatever the outlook', () => {
    const stuck = begun.filter(
      (snapshot) => !outlooks.every((outlook) => snapshot.can({ type: 'LAPSE', outlook })),
    );
    expect(begun.length).toBeGreaterThan(5);
    expect(stuck.map(serializeState)).toEqual([]);
  });

  it('reaches its end from every state on timeouts alone, once time has run out', () => {
    for (const start of begun) {
      let snapshot = start;
      for (let lapses = 0; lapses < reached.length && snapshot.status !== 'done'; lapses++) {
        [snapshot] = transition(machine, snapshot, { type: 'LAPSE', outlook: allNo });
      }
      expect(snapshot.status, serializeState(start)).toBe('done');
    }
  });
});
