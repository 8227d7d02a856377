import type { Pack } from '../../content/pack.ts';
import { EMBEDDER_FILES } from '../../models/embedder/embedder-files.ts';
import { recordingPath } from '../../protocol/voice-paths.ts';

export const PACK_PATH = '/pack.json';

export interface PackFiles {
  /** Without these there is no visit. */
  needed: string[];
  recordings: string[];
  /** A server may have none to give. */
  models: string[];
}

/** Every path that a pack makes the app ask for, but for her voiced lines. */
export function filesOf({ persona, activities, facts, lines, version }: Pack): PackFiles {
  const glyphs = activities.flatMap((activity) =>
    activity.kind === 'calligraphy' ? `/glyphs/${encodeURIComponent(activity.character)}.json` : [],
  );
  const recorded = [...facts, ...Object.values(lines).flatMap(({ variants }) => variants)];
  const recordings = new Set(recorded.flatMap(({ recording }) => Object.values(recording ?? {})));
  return {
    needed: [`/files/${persona.figure}`, `/files/${persona.room}`, ...glyphs],
    recordings: [...recordings].map(recordingPath),
    models: [`vectors/${version}`, ...Object.values(EMBEDDER_FILES)].map(
      (file) => `/models/embedder/${file}`,
    ),
  };
}
