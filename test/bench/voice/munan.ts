import { setTimeout as delay, setImmediate as nextTask } from 'node:timers/promises';
import type { Pack } from '../../../src/content/pack.ts';
import type { Line } from '../../../src/engine/narrate/line.ts';
import type { Narrator } from '../../../src/engine/narrate/narrator.ts';
import { expectationOf } from '../../../src/engine/plan/expectation-of.ts';
import { defaultSettings } from '../../../src/engine/settings.ts';
import { HEARING_DEFAULTS } from '../../../src/engine/turns/hearing-settings.ts';
import { TurnTaker } from '../../../src/engine/turns/turn-taker.ts';
import type { Understand } from '../../../src/engine/understand/move.ts';
import { Visit } from '../../../src/engine/visit/visit.ts';
import type { Loudspeaker } from '../../../src/headset/audio/loudspeaker.ts';
import { SoundingVoice } from '../../../src/headset/audio/sounding-voice.ts';
import { remoteClips } from '../../../src/headset/link/remote-clips.ts';
import { remoteEars } from '../../../src/headset/link/remote-ears.ts';
import { remoteNarrator } from '../../../src/headset/link/remote-narrator.ts';
import { createNowSpeaking } from '../../../src/headset/speech/now-speaking.ts';
import type { Speech } from '../../../src/models/speech/open-speech.ts';
import { systemClock as clock } from '../../../src/models/system-clock.ts';
import { sayTheLine, startFakeClaude } from '../../fakes/messages-api.ts';
import { startTestServer } from '../../server/start-test-server.ts';
import { withoutVoicingAhead } from '../../server/without-voicing-ahead.ts';
import { FAKE_MS, FAKE_VOICE, piecesOf } from './fakes.ts';
import { startDetectors } from './start-detectors.ts';
import { type Contender, type Mark, PEAK, VOICE_DB } from './takes.ts';

const STIR_EVERY_MS = 5000;
const REST_OF_ANSWER_MS = 2500;

/** The server with the given engines and the fake Claude, and headsets that reach it over real sockets. */
export async function startMunan(pack: Pack, understand: Understand, speech: Speech) {
  const claude = await startFakeClaude((request) => ({
    text: piecesOf(sayTheLine(request)),
    firstTokenMs: FAKE_MS.firstToken,
    pieceMs: FAKE_MS.piece,
  }));
  const server = await startTestServer({ pack, claude, openSpeech: async () => withoutVoicingAhead(speech) });
  const detectors = await startDetectors();
  const neverAborted = new AbortController().signal;

  const contender =
    (opensAtOnce: boolean, hearsHerOut = false): Contender =>
    async (take, mark) => {
      const ownPack = { ...pack, visit: { ...pack.visit, opensAtOnce } };
      const link = await server.openLink();
      const speaking = createNowSpeaking();
      const loudspeaker = markingLoudspeaker(() => speaking.line, mark);
      const voice = new SoundingVoice({
        clips: remoteClips(link, server.origin),
        loudspeaker,
        clock,
        speaking,
        wantsSound: true,
      });
      const narrators: Narrator[] = [];
      let isLive = false;
      const visit = new Visit({
        pack: ownPack,
        settings: { ...defaultSettings(pack), language: take.language },
        clock,
        narrators,
        understand: (words, setting) => understand(words, setting).finally(() => mark('understood')),
        voice: {
          prepare(line, pace, signal) {
            if (!isLive) return;
            if (!begun.has(signal)) mark('sentence');
            begun.add(signal);
            voice.prepare(line, pace, signal);
          },
          speak: async (line, pace, signal) => (isLive ? voice.speak(line, pace, signal) : 1),
        },
      });
      const begun = new WeakSet<AbortSignal>();
      await reachOpenTalk(ownPack, visit);
      isLive = true;
      narrators.push(markingNarrator(remoteNarrator(link), mark));
      visit.onNotice((notice) => notice.type === 'heard' && mark('taken', { heard: notice.text }));

      const ears = remoteEars(link);
      const { recognise } = ears;
      ears.recognise = async (language, signal) => {
        mark('paused');
        const words = await recognise(language, signal);
        mark('recognised');
        return words;
      };
      const settings = { ...HEARING_DEFAULTS, voiceDb: VOICE_DB };
      const turns = new TurnTaker({ pack: ownPack, visit, ears, voice, clock, settings });
      // A take may wait a while for its start, and she is not to fill that silence.
      const stirring = setInterval(() => visit.stir(), STIR_EVERY_MS);
      const microphone = detectors.open((frame) => turns.hear(frame));
      return {
        hear: (frame) => microphone.hear(new Float32Array(frame).map((sample) => sample / PEAK)),
        async close() {
          clearInterval(stirring);
          microphone.close();
          turns.reset();
          // The rest of her answer loads a real engine, and so delays the other headsets.
          if (hearsHerOut) await delay(REST_OF_ANSWER_MS);
          visit.stop();
          link.close();
        },
      };
    };

  return {
    claudeOpens: contender(false),
    curatorOpens: contender(true),
    hearingHerOut: contender(true, true),
    /** Stores these of the curator's sentences, as a server that has finished voicing ahead has them all. */
    async voiceAhead(lines: Line[]) {
      for (const line of lines) {
        const link = await server.openLink();
        await remoteClips(link, server.origin).voiced(line, neverAborted);
        link.close();
      }
    },
    async close() {
      detectors.close();
      await server.close();
      await claude.close();
    },
  };
}

/** Past her greeting and her question about a name, which has its own shorter wait. */
async function reachOpenTalk(pack: Pack, visit: Visit): Promise<void> {
  const listening = async () => {
    do await nextTask();
    while (visit.view.attitude !== 'listening');
  };
  visit.begin();
  await listening();
  while (visit.view.phase === 'greeting') {
    visit.make({ kind: 'no', sentiment: 'neutral' });
    await listening();
  }
  const { kind } = expectationOf(pack, visit.state);
  if (kind !== 'anything') throw new Error(`She should be open to any question, but expects "${kind}".`);
}

function markingNarrator(narrator: Narrator, mark: Mark): Narrator {
  return {
    tier: narrator.tier,
    async *word(request, signal) {
      let count = 0;
      for await (const piece of narrator.word(request, signal)) {
        if (count++ === 0) mark('firstToken');
        yield piece;
      }
    },
  };
}

/** A filler takes its time like any line, and is never the first audio. */
function markingLoudspeaker(lineNow: () => Line, mark: Mark): Loudspeaker {
  return {
    isOn: true,
    decode: async () => FAKE_VOICE,
    play({ samples, sampleRateHz }) {
      const startMs = clock.nowMs();
      if (!lineNow().filler) mark('audio', { opener: lineNow().tier });
      return {
        positionS: () => (clock.nowMs() - startMs) / 1000,
        ended: new Promise((resolve) => clock.after((1000 * samples.length) / sampleRateHz, resolve)),
        stop() {},
      };
    },
  };
}
