import { useEffect, useRef, useState } from 'react';
import type { Line } from '../../../engine/narrate/line.ts';
import { REHEARSAL_PATH } from '../../../protocol/studio-rehearsal.ts';
import { ApiError } from '../../shell/api.ts';

export interface RehearsalVoice {
  /** Takes the place of whatever she was saying. With no lines, she falls silent. */
  say(lines: Line[]): void;
  sounding: Line | undefined;
  error: Error | undefined;
}

/** Her voice, a sentence at a time, with the next one fetched while this one plays. */
export function useVoice(): RehearsalVoice {
  const speaking = useRef<AbortController>(null);
  const [sounding, setSounding] = useState<Line>();
  const [error, setError] = useState<Error>();
  useEffect(() => () => speaking.current?.abort(), []);

  async function playAll(lines: Line[], signal: AbortSignal): Promise<void> {
    let playing = Promise.resolve();
    // An actor's recording holds all of a line's sentences.
    for (const line of lines.filter(({ recording }) => !recording?.index)) {
      const [sound] = await Promise.all([fetchSound(line, signal), playing]);
      signal.throwIfAborted();
      setSounding(line);
      playing = play(sound, signal);
    }
    await playing;
  }

  function say(lines: Line[]): void {
    speaking.current?.abort();
    const controller = new AbortController();
    const { signal } = controller;
    speaking.current = controller;
    setError(undefined);
    setSounding(undefined);
    playAll(lines, signal)
      .catch((failure: Error) => signal.aborted || setError(failure))
      .finally(() => signal.aborted || setSounding(undefined));
  }
  return { say, sounding, error };
}

async function fetchSound({ spoken, language, recording }: Line, signal: AbortSignal): Promise<Blob> {
  const recorded =
    recording &&
    (await fetch(`${REHEARSAL_PATH}/recording?name=${encodeURIComponent(recording.path)}`, { signal }));
  if (recorded?.ok) return recorded.blob();
  const response = await fetch(`${REHEARSAL_PATH}/voice`, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ spoken: recording?.sentences.join(' ') ?? spoken, language }),
    signal,
  });
  if (!response.ok) throw new ApiError(response.status, await response.json());
  return response.blob();
}

function play(sound: Blob, signal: AbortSignal): Promise<void> {
  const audio = new Audio(URL.createObjectURL(sound));
  signal.addEventListener('abort', () => audio.pause());
  return new Promise<void>((resolve, reject) => {
    // It pauses at its end too.
    audio.addEventListener('pause', () => resolve());
    audio.play().catch(reject);
  }).finally(() => URL.revokeObjectURL(audio.src));
}
