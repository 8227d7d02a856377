import { expect, it } from 'vitest';
import { fingerprint } from '../../../src/content/fingerprint.ts';
import { replay } from '../../../src/engine/replay.ts';
import { ofType, startVisit } from '../../rehearse.ts';

const settings = { language: 'en' };
const toldOf = (notices, fact: string) => ofType(notices, 'line').filter(({ facts }) => facts.includes(fact));

it('never again tells a retracted fact: not when asked, on a card, repeated, unasked or within a line', async () => {
  const { pack, visit, notices, exchange, until } = await startVisit({ settings });
  await exchange('Who is your son?');
  const from = notices.length;
  const facts = ['son', 'memoirs', 'entering-palace', 'brush-grip'];
  const offered = new Set<string>();
  visit.retract(facts);
  visit.onView(({ cards }) => {
    for (const { id } of cards) offered.add(id);
  });
  await exchange('Say that again');
  expect(await exchange('Who is your son?')).not.toBe('');
  await until(() => visit.view.ended);

  expect(facts.flatMap((fact) => toldOf(notices.slice(from), fact))).toEqual([]);
  expect(offered).toContain('ask-journey');
  expect(facts.filter((fact) => offered.has(`ask-${fact}`))).toEqual([]);
  expect(visit.state.taught).not.toContain('son');
  expect(fingerprint(replay(pack, visit.log))).toBe(ofType(notices, 'end')[0].state);
});

it('stops at the end of the sentence if she is telling it', async () => {
  const { visit, notices, listening, until } = await startVisit({ settings });
  await listening();
  visit.ask('son');
  await until(() => toldOf(notices, 'son').length > 0);
  visit.retract(['son']);
  await listening();
  expect(toldOf(notices, 'son')).toHaveLength(1);
});

it('tells a watcher of each event as it is logged, and logs no retraction of what she does not know', async () => {
  const { visit, exchange } = await startVisit({ settings });
  const from = visit.log.events.length;
  const seen = [];
  visit.onEvent((event) => seen.push(event));
  visit.retract(['no-such-fact']);
  await exchange('Hello');
  expect(seen.map(({ type }) => type)).toEqual(['heard', 'move', 'heard', 'heard']);
  expect(seen).toEqual(visit.log.events.slice(from));
});
