import type { Pack } from '../../content/pack.ts';
import type { Language } from '../../content/schema/scalars.ts';
import { curatorSentences, type Reader } from '../../engine/narrate/curator-text.ts';
import { makeLine } from '../../engine/narrate/make-line.ts';
import { recordedLines } from '../../engine/narrate/recorded-lines.ts';
import type { Part } from '../../engine/plan/brief.ts';
import type { SoundFrame } from '../../engine/turns/sound-frame.ts';
import { sleep } from '../../engine/visit/clock.ts';
import { systemClock } from '../../models/system-clock.ts';
import type { Link } from '../link/link.ts';
import { remoteClips } from '../link/remote-clips.ts';
import { LineSounds } from './line-sounds.ts';
import { microphoneFrames } from './microphone-frames.ts';
import { PlacedLoudspeaker } from './placed-loudspeaker.ts';
import { type CheckResult, type CheckSounds, weighSoundCheck } from './weigh-sound-check.ts';

export type CheckStep = keyof CheckSounds;

export interface CheckParts {
  pack: Pack;
  link: Link;
  microphone: MediaStream;
  language: Language;
  onStep(step: CheckStep): void;
}

const LISTEN_MS = { room: 2500, wearer: 5000 };
const LIMIT_MS = 60_000;
const WELCOME: Part[] = [{ kind: 'line', id: 'welcome', variant: 0, slots: {} }];

/** Listens to the room, then to her welcome coming back through the microphone, then to the wearer. */
export async function runSoundCheck(parts: CheckParts): Promise<CheckResult | undefined> {
  const frames = microphoneFrames(parts.microphone);
  const signal = AbortSignal.timeout(LIMIT_MS);
  const context = new AudioContext();
  const during = async (work: Promise<unknown>): Promise<SoundFrame[]> => {
    const heard: SoundFrame[] = [];
    const stop = frames.add((frame) => heard.push(frame));
    await work;
    stop();
    return heard;
  };

  try {
    parts.onStep('room');
    let room: SoundFrame[] = [];
    // There are no frames until the model has loaded.
    while (room.length === 0 && !signal.aborted)
      room = await during(sleep(systemClock, LISTEN_MS.room, signal));
    parts.onStep('echo');
    const echo: SoundFrame[] = [];
    for await (const { ended } of playWelcome(parts, context, signal)) echo.push(...(await during(ended)));
    parts.onStep('wearer');
    const wearer = await during(sleep(systemClock, LISTEN_MS.wearer, signal));
    return weighSoundCheck({ room, echo, wearer });
  } finally {
    await context.close();
  }
}

/** Begins each sentence as a visit would play it. It yields nothing if she has no voice. */
async function* playWelcome(
  { pack, link, language }: CheckParts,
  context: AudioContext,
  signal: AbortSignal,
): AsyncGenerator<{ ended: Promise<void> }> {
  const loudspeaker = new PlacedLoudspeaker(context, context.destination);
  const sounds = new LineSounds(remoteClips(link, location.origin), loudspeaker);
  const reader: Reader = { language, audience: 'adult', name: null };
  const lines =
    recordedLines(pack, WELCOME, reader) ??
    curatorSentences(pack, WELCOME, reader).map((text) => makeLine(pack, text, 'script', reader));
  for (const line of lines) {
    const sound = await sounds.take(line, 1, signal);
    if (sound && loudspeaker.isOn) yield loudspeaker.play(sound, 0);
  }
}
