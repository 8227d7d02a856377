import type { SoundFrame } from '../../engine/turns/sound-frame.ts';
import { TurnTaker } from '../../engine/turns/turn-taker.ts';
import { remoteClips } from '../link/remote-clips.ts';
import { remoteEars } from '../link/remote-ears.ts';
import type { AudioSetup, Hearing, VisitAudio } from '../speech/visit-audio.ts';
import { microphoneFrames } from './microphone-frames.ts';
import { PlacedLoudspeaker } from './placed-loudspeaker.ts';
import { SoundingVoice } from './sounding-voice.ts';
import { loadHearingSettings } from './stored-settings.ts';

/** The meter is empty this far below the wearer's level. */
const METER_RANGE_DB = 30;
/** A microphone that has given nothing for this long has been unplugged or taken away. */
const DEAF_AFTER_MS = 2000;

export function createVisitAudio(setup: AudioSetup): VisitAudio {
  const { pack, link, clock, speaking, context, microphone, wantsSound, face, head } = setup;
  const loudspeaker = new PlacedLoudspeaker(context, setup.output);
  const clips = remoteClips(link, location.origin);
  const voice = new SoundingVoice({ clips, loudspeaker, clock, speaking, wantsSound });
  const hearing: Hearing = { state: 'off', level: 0 };
  let turns: TurnTaker | undefined;
  let stopListening: (() => void) | undefined;
  let isHalted = false;
  let heardAtMs = Number.NEGATIVE_INFINITY;
  const canHear = (): boolean => link.status.hears && clock.nowMs() - heardAtMs < DEAF_AFTER_MS;

  return {
    voice,
    hearing,
    attach(visit): void {
      if (!microphone) return;
      const settings = loadHearingSettings(localStorage);
      turns = new TurnTaker({ pack, visit, ears: remoteEars(link), voice, clock, settings });
      stopListening = microphoneFrames(microphone).add((frame: SoundFrame) => {
        heardAtMs = clock.nowMs();
        hearing.level = Math.max(0, Math.min(1, 1 + (frame.levelDb - settings.voiceDb) / METER_RANGE_DB));
        if (link.status.hears && !isHalted && !visit.view.ended) turns?.hear(frame);
        else turns?.reset();
      });
    },
    holdToTalk(isHeld): void {
      if (canHear() || !isHeld) turns?.holdToTalk(isHeld);
    },
    setHalted(halted): void {
      isHalted = halted;
      voice.setHalted(halted);
      if (halted) turns?.reset();
    },
    update(): void {
      loudspeaker.place(face, head);
      voice.update();
      if (!canHear()) turns?.reset();
      hearing.state = turns && canHear() ? turns.state : 'off';
    },
    dispose(): void {
      stopListening?.();
      turns?.reset();
      loudspeaker.dispose();
    },
  };
}
