import type { VisitSettings } from '../../engine/settings.ts';
import type { Visit } from '../../engine/visit/visit.ts';
import type { Ending } from '../../protocol/records.ts';
import type { Choices } from '../arrival/choices.ts';
import type { LessonScenes } from '../lesson/lesson-scenes.ts';
import type { Journal } from '../offline/journal.ts';
import type { VisitAudio } from '../speech/visit-audio.ts';
import type { Devices } from '../station/devices.ts';
import type { Station } from '../station/station.ts';

/** One visitor, from their choices to their leaving. */
export interface Guest {
  station: Station;
  devices: Devices;
  /** Aborted once they are gone. */
  signal: AbortSignal;
  choices: Choices;
  journal: Journal;
  /** What the steps before the visit add to its settings. */
  settings: Partial<VisitSettings>;
  /** The words that `settings.returning` refers to. */
  rememberedTexts?: string[];
}

export interface Hosting {
  visit: Visit;
  audio: VisitAudio;
  scenes: LessonScenes;
  /** Where to play sounds, so that staff can silence them. Null in a visit without sound. */
  sound: AudioNode | null;
}

/** Something that rides along with one visitor. Its calls come in this order. */
export interface Attachment {
  before?(): Promise<void>;
  /** Just before the visit begins. */
  attach?(hosting: Hosting): void;
  /** Not while staff have paused the visit. */
  update?(deltaS: number): void;
  /** While the visit and its scenes can still be read. */
  detach?(ending: Ending): void;
  after?(): Promise<void>;
}
