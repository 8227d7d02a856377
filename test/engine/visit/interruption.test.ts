import { setImmediate as nextTick } from 'node:timers/promises';
import { expect, it } from 'vitest';
import { curatorSentences } from '../../../src/engine/narrate/curator-text.ts';
import type { Narrator, WordingRequest } from '../../../src/engine/narrate/narrator.ts';
import { ofType, saidIn, startVisit } from '../../rehearse.ts';
import { shippedPack } from '../../shipped-pack.ts';

function recordingNarrator(text: string) {
  const calls: { request: WordingRequest; signal: AbortSignal }[] = [];
  const narrator: Narrator = {
    tier: 'claude',
    async *word(request, signal) {
      calls.push({ request, signal });
      yield text;
    },
  };
  return { narrators: [narrator], calls };
}

it('keeps only the words that were heard, and teaches no fact that was cut off', async () => {
  const { narrators, calls } = recordingNarrator('그렇다네.');
  const { visit, notices, pass, listening } = await startVisit({ narrators });
  await pass(2500);
  const [first = ''] = saidIn(notices);
  await visit.hear('아들은 누구예요?');
  await listening();
  const heard = calls[0]?.request.turns[0]?.text ?? '';
  expect(heard).not.toBe('');
  expect(heard.startsWith(first)).toBe(true);
  expect(heard).not.toMatch(/혜경궁|\.\.\.|…/);
  expect(visit.state.taught).not.toContain('who-she-is');
});

it('takes up a demonstration at the sentence that a question cut off', async () => {
  const { visit, notices, until, listening, pass } = await startVisit();
  await listening();
  visit.make({ kind: 'choose-activity', sentiment: 'neutral', activity: 'calligraphy' });
  await until(() => visit.state.speaking?.aim === 'demonstrate');
  const linesBefore = saidIn(notices).length;
  await until(() => saidIn(notices).length > linesBefore);
  const [finished, cut] = saidIn(notices).slice(-2);
  await pass(200);
  await visit.hear('아들은 누구예요?');
  await listening();
  expect(saidIn(notices).filter((line) => line === finished)).toHaveLength(1);
  expect(saidIn(notices).filter((line) => line === cut)).toHaveLength(2);
});

it("says a model's very words again when asked to repeat, with no second call", async () => {
  const { narrators, calls } = recordingNarrator('참으로 귀한 아드님이셨네.');
  const { exchange } = await startVisit({ narrators });
  await exchange('아들은 누구예요?');
  const callsBefore = calls.length;
  expect(await exchange('다시 말해 주세요')).toContain('참으로 귀한 아드님이셨네.');
  expect(calls).toHaveLength(callsBefore);
});

it('starts the model on a guess without changing state, and uses that call if the guess holds', async () => {
  const { narrators, calls } = recordingNarrator('참으로 귀한 아드님이셨네.');
  const { visit, listening, pass, notices, exchange } = await startVisit({ narrators });
  await listening();
  const { state } = visit;
  const linesBefore = ofType(notices, 'line').length;
  visit.anticipate('아들은 누구예요?');
  await pass(300);
  expect(calls).toHaveLength(1);
  expect(visit.state).toBe(state);
  expect(ofType(notices, 'line')).toHaveLength(linesBefore);

  expect(await exchange('아들은 누구예요?')).toContain('참으로 귀한 아드님이셨네.');
  expect(calls.filter(({ request }) => request.answers)).toHaveLength(1);
});

it('throws a guess away when the visitor goes on to say something else', async () => {
  const { narrators, calls } = recordingNarrator('그렇다네.');
  const { visit, listening, pass, exchange } = await startVisit({ narrators });
  await listening();
  visit.anticipate('아들은 누구예요?');
  await pass(300);
  await exchange('몇 살이세요?');
  expect(calls[1]?.request.parts).toEqual([{ kind: 'fact', id: 'her-age' }]);
  expect(visit.state.told).not.toContain('son');
});

it('goes on when a voice never reports back', async () => {
  const { visit, until } = await startVisit({ voice: { speak: () => new Promise(() => {}) } });
  await until(() => visit.view.ended);
  expect(visit.state.lastSaid.at(-1)?.parts).toMatchObject([{ id: 'farewell' }]);
});

it('takes up a line that a model worded where the model had got to', async () => {
  const pack = await shippedPack();
  let script: string[] = [];
  const narrator: Narrator = {
    tier: 'claude',
    async *word(request) {
      const sentences = curatorSentences(pack, request.parts, request);
      const isBackground = request.parts.some((part) => part.kind === 'line' && part.id === 'background');
      if (isBackground) script = sentences;
      yield sentences.map((sentence) => (isBackground ? `허허, ${sentence}` : sentence)).join(' ');
    },
  };
  const { visit, notices, until, pass, listening } = await startVisit({ narrators: [narrator] });
  await until(() => script.length > 0 && saidIn(notices).includes(`허허, ${script[1]}`));
  await pass(200);
  const linesBefore = saidIn(notices).length;
  // It moves no plan, so the rest of the line is still owed.
  await visit.hear('천천히 말해 주세요');
  await listening();
  const after = saidIn(notices).slice(linesBefore);
  expect(after).not.toContain(script[0]);
  expect(after).toContain(script[1]);
});

it('sends no model a guess that was still being read when the visit was dropped', async () => {
  const { narrators, calls } = recordingNarrator('그렇다네.');
  const { visit, listening } = await startVisit({ narrators });
  await listening();
  visit.anticipate('아들은 누구예요?');
  visit.stop();
  await nextTick();
  expect(calls).toEqual([]);
});
