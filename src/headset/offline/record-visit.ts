import type { Attachment, Guest } from '../hosting/attachment.ts';
import type { Hearing } from '../speech/visit-audio.ts';
import { VisitRecorder } from './visit-recorder.ts';

export function recordVisit({ station, choices, journal }: Guest): Attachment {
  const { exhibit, clock, speaking } = station;
  let recorder: VisitRecorder | undefined;
  let hearing: Readonly<Hearing> | undefined;
  return {
    attach({ visit, audio }): void {
      recorder = new VisitRecorder({ visit, pack: exhibit.pack, clock, choices, record: journal.add });
      hearing = audio.hearing;
    },
    update: () => recorder?.update(speaking.line, hearing?.state ?? 'off'),
    detach: (ending) => recorder?.end(ending),
  };
}
