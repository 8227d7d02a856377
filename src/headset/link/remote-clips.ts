import type { Line } from '../../engine/narrate/line.ts';
import { recordingPath, storedVoicePath } from '../../protocol/voice-paths.ts';
import { fetchHeld } from '../offline/fetch-held.ts';
import type { Link } from './link.ts';

/** Where sound files come from. Both calls reject if there is none. */
export interface Clips {
  /** False where it is known at once that a line has no sound. */
  mayHave(line: Line): boolean;
  voiced(line: Line, signal: AbortSignal): Promise<Uint8Array>;
  recorded(path: string, signal: AbortSignal): Promise<Uint8Array>;
}

/** Any sentence over the socket. Without the socket, only those that the server has stored. */
export function remoteClips(link: Link, origin: string): Clips {
  async function download(path: string, signal: AbortSignal): Promise<Uint8Array> {
    const response = await fetchHeld(origin + path, signal);
    if (!response.ok) throw new Error(`the server answered ${response.status}`);
    return new Uint8Array(await response.arrayBuffer());
  }

  return {
    mayHave: ({ recording, personal }) =>
      recording !== undefined || (link.status.connected ? link.status.speaks : !personal),
    recorded: (path, signal) => download(recordingPath(path), signal),
    async voiced(line, signal): Promise<Uint8Array> {
      const { spoken, language, personal } = line;
      if (!link.status.connected) return download(storedVoicePath(line), signal);
      const replies = link.call((call) => ({ type: 'voice', call, spoken, language, personal }), signal);
      for await (const reply of replies) if (reply.type === 'clip') return reply.bytes;
      throw new Error('the server gave no sound');
    },
  };
}
