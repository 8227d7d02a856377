import { setTimeout as delay } from 'node:timers/promises';
import { WebSocket } from 'ws';
import { Link } from '../../../src/headset/link/link.ts';
import { remoteClips } from '../../../src/headset/link/remote-clips.ts';
import { remoteEars } from '../../../src/headset/link/remote-ears.ts';
import { SOCKET_PATH } from '../../../src/protocol/messages.ts';
import { sound, tone } from '../../models/speech/sounds.ts';
import { deliver, toldVisit } from '../../server/records/told-visit.ts';
import { FAKE_MS } from './fake-times.ts';
import type { Turn } from './tape.ts';

const FRAME_SAMPLES = 512;
const FRAME_MS = 32;
const UTTERANCE = sound(2, (timeS) => 0.3 * tone(180, timeS) * Math.max(0, tone(2, timeS)));
/** After this long, a headset speaks the curator's line. */
const DEADLINE_MS = 2500;

export interface Tally {
  /** For each turn, from the pause or the cue to her first sound. */
  waitsMs: number[];
  /** The same, less what the fake services took. */
  serverMs: number[];
  errors: string[];
  records: number;
}

/** One headset, by the real link and routes. `speed` shortens the time between turns, and nothing within one. */
export async function playTape(origin: string, cookie: string, tape: Turn[], speed: number, tally: Tally) {
  const link = new Link();
  const ready = new Promise((resolve) => link.onStatus(({ speaks }) => speaks && resolve(true)));
  link.connect(
    origin.replace('http', 'ws') + SOCKET_PATH,
    class extends WebSocket {
      constructor(url: string) {
        super(url, { headers: { cookie } });
      }
    },
  );
  await ready;
  link.onStatus(({ connected }) => connected || isOver || tally.errors.push('the socket closed'));
  let isOver = false;
  const [ears, clips] = [remoteEars(link), remoteClips(link, origin)];
  const headers = { cookie, 'content-type': 'application/json' };
  const headset = {
    send: (method, path, body) => fetch(origin + path, { method, headers, body: JSON.stringify(body) }),
  };
  const records = toldVisit(
    tape.flatMap((turn) => turn.records),
    { mayKeep: true },
  );
  const visit = {
    id: records[0].visit,
    phase: 'engagement',
    lesson: null,
    lengthS: 900,
    leftS: 400,
    tier: 'claude',
    audience: 'adult',
    accessible: false,
    canRewind: false,
    isHeld: false,
    sharing: 'hidden',
  };
  const status = {
    stage: 'visiting',
    language: 'ko',
    content: link.content?.version ?? 'a',
    battery: null,
    isPaused: false,
    isMuted: false,
    text: null,
    lastVisit: null,
    usedBooking: null,
    alerts: [],
  };
  const failed = (error: Error) => void tally.errors.push(error.message);
  const voice = (line: Turn['lines'][number]) => {
    link.send({
      type: 'floor',
      report: {
        kind: 'status',
        status: { ...status, visit: { ...visit, caption: { by: 'host', text: line.text.slice(0, 400) } } },
      },
    });
    // Always synthesised, as a model's sentences are, which is the most work for the server.
    return clips.voiced({ ...line, personal: true }, AbortSignal.timeout(10_000));
  };

  async function take({ isHeard, request, lines: [first, ...rest] }: Turn) {
    for (let from = 0; isHeard && from < UTTERANCE.length; from += FRAME_SAMPLES) {
      ears.take(UTTERANCE.subarray(from, from + FRAME_SAMPLES));
      await delay(FRAME_MS / speed);
    }
    const startMs = performance.now();
    if (isHeard) await ears.recognise('ko', AbortSignal.timeout(10_000)).finally(ears.forget);
    const isWorded = request && link.status.up.includes('claude');
    if (request && !isWorded) tally.errors.push('Claude was being skipped');
    if (isWorded)
      for await (const _ of link.call(
        (call) => ({ type: 'word', call, tier: 'claude', request }),
        AbortSignal.timeout(DEADLINE_MS),
      ));
    await voice(first);
    const waitMs = performance.now() - startMs;
    tally.waitsMs.push(waitMs);
    tally.serverMs.push(
      waitMs - (isHeard ? FAKE_MS.hearing : 0) - (isWorded ? FAKE_MS.wording : 0) - FAKE_MS.voicing,
    );
    for (const line of rest) await voice(line);
  }

  const beganMs = performance.now() - tape[0].atMs / speed;
  for (const [index, turn] of tape.entries()) {
    await delay(Math.max(0, beganMs + turn.atMs / speed - performance.now()));
    await take(turn).catch(failed);
    const batch = records.splice(0, turn.records.length + Number(index === 0));
    await deliver(headset, batch)
      .then(async (response) => {
        if (!response.ok || (await response.json()).refused.length > 0)
          throw new Error(`records got ${response.status}`);
        tally.records += batch.length;
      })
      .catch(failed);
  }
  isOver = true;
  link.close();
}
