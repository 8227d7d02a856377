import { expect, it } from 'vitest';
import type { Line } from '../../../src/engine/narrate/line.ts';
import { VOICE_LIMITS } from '../../../src/headset/audio/sounding-voice.ts';
import { simulatedVoice } from './simulated-voice.ts';

const never = new AbortController().signal;
const lineOf = (text: string, more: Partial<Line> = {}): Line => ({
  ...{ text, spoken: text, glosses: [], language: 'en', tier: 'script', filler: false, personal: false },
  ...more,
});
const loud = (ms: number, level = 100) => new Array(ms).fill(level);

it('keeps the caption and the lips in step with the sound', async () => {
  const { voice, speaking, pass } = simulatedVoice({
    voiced: async () => Uint8Array.from([...loud(500), ...loud(500, 25)]),
  });
  const line = lineOf('Do sit down.');
  const said = voice.speak(line, 1, never);
  await pass(250);
  expect(speaking).toMatchObject({ line, playedShare: 0.25, loudness: 1 });
  await pass(500);
  expect(speaking).toMatchObject({ playedShare: 0.75, loudness: 0.25 });
  await pass(300);
  expect(await said).toBe(1);
  expect(speaking.line).toBeNull();
});

it('fetches a line once, ahead of its turn, and at any pace', async () => {
  let fetches = 0;
  const { voice, plays, pass } = simulatedVoice({
    voiced: async () => Uint8Array.from(loud(700 * ++fetches)),
  });
  const line = lineOf('Do sit down.');
  voice.prepare(line, 0.7, never);
  await pass(10);
  expect(fetches).toBe(1);
  void voice.speak(line, 0.7, never);
  await pass(10);
  expect(plays).toEqual([{ startMs: 10, fromS: 0, lengthS: 1 }]);
});

it('stops at once when cut off, and says how much was heard', async () => {
  const { voice, plays, pass } = simulatedVoice({ voiced: async () => Uint8Array.from(loud(1000)) });
  const cutting = new AbortController();
  const said = voice.speak(lineOf('Do sit down.'), 1, cutting.signal);
  await pass(300);
  cutting.abort();
  expect(await said).toBe(0.3);
  expect(plays[0].stoppedMs).toBe(300);
});

it.each([
  ['is known to have no sound', { mayHave: () => false }, 1],
  ['fails to be voiced', { voiced: () => Promise.reject(new Error('busy')) }, 1],
  ['is late', { voiced: () => new Promise(() => {}) }, VOICE_LIMITS.lateMs + 1],
])('gives a line that %s as a caption', async (_, clips, afterMs) => {
  const { voice, speaking, plays, pass } = simulatedVoice(clips);
  const line = lineOf('Do sit down.');
  const said = voice.speak(line, 1, never);
  await pass(afterMs);
  expect(speaking.line).toBe(line);
  expect(voice.audible).toBeNull();
  await pass(2000);
  expect([await said, plays]).toEqual([1, []]);
});

it('asks for no sound for a visitor who chose captions', async () => {
  const asked: Line[] = [];
  const { voice, speaking, pass } = simulatedVoice(
    { voiced: async (line) => new Uint8Array(asked.push(line)) },
    false,
  );
  const line = lineOf('Do sit down.');
  voice.prepare(line, 1, never);
  void voice.speak(line, 1, never);
  await pass(10);
  expect(asked).toEqual([]);
  expect(speaking.turnPage).not.toBeNull();
});

it("plays an actor's recording a sentence at a time, cut at the pause nearest each sentence's end", async () => {
  const sentences = ['Come in, child.', 'The floor is warm just here by me.'];
  const reading = [
    loud(300, 0),
    loud(500),
    loud(300, 0),
    loud(400),
    loud(500, 0),
    loud(1500),
    loud(520, 0),
    loud(1200),
  ];
  const { voice, plays, pass } = simulatedVoice({ recorded: async () => Uint8Array.from(reading.flat()) });
  for (const [index, text] of sentences.entries()) {
    void voice.speak(lineOf(text, { recording: { path: 'a.wav', sentences, index } }), 1, never);
    await pass(4000);
  }
  expect(plays.map(({ lengthS }) => lengthS)).toEqual([1.32, 3.28]);
});

it('synthesises a line whose recording cannot be had', async () => {
  const { voice, plays, pass } = simulatedVoice({ voiced: async () => Uint8Array.from(loud(900)) });
  void voice.speak(
    lineOf('Come in.', { recording: { path: 'a.wav', sentences: ['Come in.'], index: 0 } }),
    1,
    never,
  );
  await pass(10);
  expect(plays).toMatchObject([{ lengthS: 0.9 }]);
});

it('stays silent through a pause of the staff’s, whatever turn-taking says, and picks up a word earlier', async () => {
  const { voice, plays, pass } = simulatedVoice({ voiced: async () => Uint8Array.from(loud(2000)) });
  const said = voice.speak(lineOf('Do sit down.'), 1, never);
  await pass(1000);
  voice.setPaused(true);
  voice.setHalted(true);
  voice.setPaused(false);
  await pass(60_000);
  expect(plays).toMatchObject([{ stoppedMs: 1000 }]);
  voice.setHalted(false);
  await pass(2000);
  expect(plays[1].fromS).toBeCloseTo(1 - VOICE_LIMITS.backUpS);
  expect(await said).toBe(1);
});
