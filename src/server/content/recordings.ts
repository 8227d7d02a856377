import { statSync } from 'node:fs';
import { join } from 'node:path';
import type { Pack } from '../../content/pack.ts';
import { recordingPath } from '../../protocol/voice-paths.ts';
import type { Services } from '../services.ts';
import { fileInside } from './file-inside.ts';

const SOUND_FILE = /\.(flac|m4a|mp3|ogg|opus|wav)$/i;

export interface SoundFile {
  path: string;
  bytes: number;
}

/** An actor's recording, if the name is that of a sound file inside the persona's folder. */
export function soundFile({ folder, current }: Services['content'], name: string): SoundFile | undefined {
  const path = SOUND_FILE.test(name)
    ? fileInside(join(folder.path, 'personas', current.id), name)
    : undefined;
  const file = path && !path.includes('\0') ? statSync(path, { throwIfNoEntry: false }) : undefined;
  return path && file?.isFile() ? { path, bytes: file.size } : undefined;
}

/** The words that a pack gives for each recording that it names. */
function recordedWords(pack: Pack): Map<string, string> {
  const holders = [
    ...pack.facts.map(({ recording, answer }) => ({ recording, adult: answer.adult })),
    ...Object.values(pack.lines).flatMap(({ variants }) => variants),
  ];
  return new Map(
    holders.flatMap(({ recording = {}, adult }) =>
      Object.entries(recording).map(([language, name]) => [name, adult[language] ?? '']),
    ),
  );
}

/**
 * The recordings that may be played. The studio takes a recording's name out of a line whose words change.
 * An edit on disk may leave it in, so each file is held to the words that it was first named for.
 */
export class Recordings {
  readonly #services: Services;
  /** Names, by the path that they are served at. */
  #served = new Map<string, string>();
  #words = new Map<string, string>();

  constructor(services: Services) {
    this.#services = services;
    this.#follow(false);
    services.content.onChange(() => this.#follow(services.content.history.entries()[0]?.cause !== 'disk'));
  }

  find(servedAt: string): SoundFile | undefined {
    const name = this.#served.get(servedAt);
    return name === undefined ? undefined : soundFile(this.#services.content, name);
  }

  #follow(isFromStudio: boolean): void {
    const { content, venue } = this.#services;
    const words = recordedWords(content.current);
    const names = new Set(content.kept.flatMap((pack) => [...recordedWords(pack).keys()]));
    for (const [name, said] of words) {
      const file = soundFile(content, name);
      const isVouchedFor = isFromStudio && this.#words.get(name) !== said;
      if (!file) {
        venue.report(`The recording ${name} is not a sound file in her folder, so its line is synthesised.`);
      } else if (this.#firstWords(file, said, isVouchedFor) !== said) {
        names.delete(name);
        venue.report(`The recording ${name} is retired, since the words of its line have changed.`);
      }
    }
    this.#words = words;
    this.#served = new Map([...names].map((name) => [recordingPath(name), name]));
  }

  /** A file of another size is a new recording. */
  #firstWords({ path, bytes }: SoundFile, said: string, isVouchedFor: boolean): string {
    const { store, venue } = this.#services;
    const held = store.prepare<[string, number], string>(
      'SELECT words FROM recorded_words WHERE path = ? AND bytes = ?',
    );
    const first = isVouchedFor ? undefined : held.pluck().get(path, bytes);
    if (first !== undefined) return first;
    try {
      store.prepare('REPLACE INTO recorded_words VALUES (?, ?, ?)').run(path, bytes, said);
    } catch (error) {
      venue.report(`The words of ${path} could not be noted: ${(error as Error).message}`);
    }
    return said;
  }
}
