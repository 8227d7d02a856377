import { setImmediate as nextTick } from 'node:timers/promises';
import { describe, expect, test } from 'vitest';
import { fingerprint } from '../../../src/content/fingerprint.ts';
import type { Line } from '../../../src/engine/narrate/line.ts';
import type { Narrator } from '../../../src/engine/narrate/narrator.ts';
import { LOG_FORMAT, replay } from '../../../src/engine/replay.ts';
import { sleep } from '../../../src/engine/visit/clock.ts';
import { Visit } from '../../../src/engine/visit/visit.ts';
import { settingsFor } from '../../../src/evaluate/rehearsal.ts';
import { SimulatedClock } from '../../../src/evaluate/simulated-clock.ts';
import { VisitRecorder } from '../../../src/headset/offline/visit-recorder.ts';
import { VisitorWords } from '../../../src/headset/offline/visitor-words.ts';
import { type RecordBody, visitRecordSchema } from '../../../src/protocol/records.ts';
import { scriptRehearsal } from '../../rehearse.ts';
import { shippedPack } from '../../shipped-pack.ts';

const VOICING_MS = 400;

/** A visit in English whose every line takes a moment to begin, as one with sound does. */
async function recordedVisit(keeps: boolean, narrators: Narrator[] = []) {
  const rehearsal = await scriptRehearsal({ narrators, settings: { language: 'en' } });
  const { pack } = rehearsal;
  const clock = new SimulatedClock();
  const spoken: string[] = [];
  async function speak(line: Line, _: number, signal: AbortSignal) {
    await sleep(clock, VOICING_MS, signal);
    if (signal.aborted) return 0;
    spoken.push(line.text);
    recorder.update(line, 'open');
    await sleep(clock, 2000, signal);
    return 1;
  }
  const visit = new Visit({ ...rehearsal, settings: settingsFor(rehearsal), clock, voice: { speak } });
  const bodies: RecordBody[] = [];
  const choices = { consents: narrators.length > 0, keeps, wantsSound: true };
  const recorder = new VisitRecorder({ visit, pack, clock, choices, record: (body) => bodies.push(body) });
  visit.begin();

  async function until(holds: () => unknown) {
    do {
      await visit.settled();
      await nextTick();
    } while (!holds() && clock.advance());
  }
  const listening = () => until(() => !visit.state.speaking);
  async function say(words: string) {
    await listening();
    await visit.hear(words);
    await listening();
  }
  const ofType = (type: RecordBody['type']) => bodies.filter((body) => body.type === type);
  return { pack, visit, clock, recorder, bodies, spoken, until, listening, say, ofType };
}

function modelSaying(sentence: string): Narrator {
  return {
    tier: 'claude',
    async *word({ turns }) {
      if (turns.at(-1)?.text.includes('Zanzibar')) yield sentence;
    },
  };
}

test('a whole visit gives records that the server takes, and a log that replays to its ending', async () => {
  const { pack, visit, recorder, bodies, spoken, until, say, ofType } = await recordedVisit(true);
  await say('My name is Bronwen');
  await say('Who was your son?');
  await say('What do you think of smartphones?');
  await until(() => visit.view.ended);
  recorder.end('left');

  const stored = bodies.map(
    (body, seq) =>
      visitRecordSchema.parse(JSON.parse(JSON.stringify({ visit: crypto.randomUUID(), seq, atMs: 0, body })))
        .body,
  );
  const events = stored.flatMap((body) => body.event ?? []);
  const state = fingerprint(replay(pack, { format: LOG_FORMAT, ...stored[0], events }));
  expect(ofType('ended')).toEqual([{ type: 'ended', ending: 'finished', state }]);
  expect(ofType('line').map(({ text }) => text)).toEqual(spoken);
  expect(ofType('line')).toContainEqual(
    expect.objectContaining({ facts: ['son'], answers: true, tier: 'script' }),
  );
  expect(ofType('phase').at(-1)).toEqual({ type: 'phase', phase: 'closing' });
  expect(ofType('words')).toHaveLength(3);
  expect(ofType('unanswered')).toEqual([
    { type: 'unanswered', text: 'What do you think of smartphones?', language: 'en' },
  ]);
});

test('a line that she never began is not recorded, and a visit that is left says so', async () => {
  const { visit, recorder, until, ofType } = await recordedVisit(true);
  await until(() => visit.view.attitude === 'speaking');
  recorder.end('left');
  expect(ofType('line')).toEqual([]);
  expect(ofType('ended')).toMatchObject([{ ending: 'left' }]);
});

test('a wait is timed stage by stage, and a pause that was not the end of a turn is no wait', async () => {
  const { clock, recorder, until, listening, say, ofType } = await recordedVisit(false);
  async function recogniseFor(ms: number) {
    recorder.update(null, 'recognising');
    const endMs = clock.nowMs() + ms;
    clock.after(ms, () => {});
    await until(() => clock.nowMs() >= endMs);
  }
  await listening();
  await recogniseFor(100);
  recorder.update(null, 'hearing');
  await recogniseFor(250);
  await say('Who was your son?');
  expect(ofType('wait').map(({ stage, ms }) => [stage, ms])).toEqual([
    ['hearing', 250],
    ['wording', 0],
    ['voicing', VOICING_MS],
  ]);
});

describe.each([
  ['says', 'line', 'Bronwen, I have never been to Zanzibar.'],
  ['is stopped from saying', 'stopped', 'Bronwen, I have no smartphone in Zanzibar.'],
])('what a model %s', (_, type, sentence) => {
  async function storedWith(keeps: boolean) {
    const { say, bodies, ofType } = await recordedVisit(keeps, [modelSaying(sentence)]);
    await say('My name is Bronwen');
    await say('Did you ever visit my aunt in Zanzibar?');
    return {
      all: JSON.stringify(bodies),
      ofModel: JSON.stringify(ofType(type).filter(({ tier }) => tier === 'claude')),
    };
  }

  test('is stored whole for a visitor who lets their words be kept', async () => {
    expect((await storedWith(true)).ofModel).toContain(sentence);
  });

  test('is stored without the name or words of one who does not, as is all else', async () => {
    const { all, ofModel } = await storedWith(false);
    expect(ofModel).toContain('[…], I have n');
    expect(all).not.toMatch(/bronwen|zanzibar|my aunt/i);
  });
});

test.each([
  ['할머니가 부산에서 돌아가셨어요', '부산이라, 먼 곳이로구나.', '', '[…], 먼 곳이로구나.'],
  ['I teach violins to children', 'A violin is strange to me.', '', 'A […] is strange to me.'],
  ['call 010-1234-5678', 'I cannot read 010-1234-5678.', '', 'I cannot read […].'],
  ['My mother is ill', '어머니 걱정이 크겠구나.', '', '[…] 걱정이 크겠구나.'],
  ['Who was your son?', 'My son was the king.', 'My son became king.', 'My son was the king.'],
])('after "%s", "%s" is stored without the echo', async (said, line, script, stored) => {
  const words = new VisitorWords(await shippedPack());
  words.hear(said);
  expect(words.withoutEchoes(line, script)).toBe(stored);
});

test.each([
  ['김민수', '민수야, 김민수라 하였느냐?', '[…]야, […]라 하였느냐?'],
  ['민수', 'Welcome, Min-su.', 'Welcome, […].'],
  ['Al', 'Al, it is all well.', '[…], it is all well.'],
  ['Mary Jane', 'Sit, Mary.', 'Sit, […].'],
])('the name %s is left out of "%s"', async (name, line, stored) => {
  const words = new VisitorWords(await shippedPack());
  words.learnName(name);
  expect(words.withoutName(line)).toBe(stored);
});
