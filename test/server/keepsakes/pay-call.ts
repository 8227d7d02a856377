import { randomFillSync, randomUUID } from 'node:crypto';
import { setImmediate as nextTick } from 'node:timers/promises';
import { expect } from 'vitest';
import type { VisitSettings } from '../../../src/engine/settings.ts';
import { Visit } from '../../../src/engine/visit/visit.ts';
import { settingsFor } from '../../../src/evaluate/rehearsal.ts';
import { ScriptedVisitor } from '../../../src/evaluate/scripted-visitor.ts';
import { SimulatedClock } from '../../../src/evaluate/simulated-clock.ts';
import type { VisitorStep } from '../../../src/evaluate/visitor-step.ts';
import { timedVoice } from '../../../src/evaluate/voices.ts';
import { Gatherer } from '../../../src/headset/keepsake/gatherer.ts';
import { VisitRecorder } from '../../../src/headset/offline/visit-recorder.ts';
import type { Recognition } from '../../../src/protocol/keepsake-desk.ts';
import { type Brushwork, KEEPSAKE_API_PATH, type KeepsakePage } from '../../../src/protocol/keepsake-page.ts';
import type { KeepsakeRecord } from '../../../src/protocol/keepsake-record.ts';
import { CODE_LENGTH, drawToken, SECRET_LENGTH } from '../../../src/protocol/keepsake-ticket.ts';
import { RECORDS_PATH, type RecordBody, type VisitRecord } from '../../../src/protocol/records.ts';
import { scriptRehearsal } from '../../rehearse.ts';

export const STORIES = [
  'When I was young my grandmother dried persimmons under the eaves',
  'When I was a child my father carried me over the Nakdong river',
];

interface Server {
  origin: string;
  cookie: string;
}

export interface CallOptions extends Partial<VisitSettings> {
  keeps?: boolean;
  consents?: boolean;
  known?: Recognition;
  brushwork?: Brushwork;
  beganAtMs?: number;
}

export function newTicket() {
  return { code: drawToken(CODE_LENGTH, randomFillSync), secret: drawToken(SECRET_LENGTH, randomFillSync) };
}

export type Call = Awaited<ReturnType<typeof beginCall>>;

/** A real visit on a simulated clock, recorded and gathered as in a headset. Nothing is sent until `deliver`. */
export async function beginCall(server: Server, options: CallOptions = {}) {
  const { keeps = true, consents = true, known, brushwork, beganAtMs = Date.now(), ...settings } = options;
  const rehearsal = await scriptRehearsal({
    settings: { language: 'en', memoir: keeps, ...(known && { returning: known.returning }), ...settings },
    rememberedTexts: known?.rememberedTexts,
  });
  const { pack } = rehearsal;
  const clock = new SimulatedClock();
  const visit = new Visit({
    ...rehearsal,
    settings: settingsFor(rehearsal),
    clock,
    voice: timedVoice(clock),
  });
  const [id, ticket] = [randomUUID(), known?.ticket ?? newTicket()];
  const records: VisitRecord[] = [];
  const record = (body: RecordBody) =>
    void records.push({ visit: id, seq: records.length, atMs: beganAtMs, body });
  const send = (keepsake: KeepsakeRecord) => record({ type: 'keepsake', keepsake });
  const recorder = new VisitRecorder({
    visit,
    pack,
    clock,
    choices: { consents, keeps, wantsSound: true },
    record,
  });
  const gatherer = new Gatherer({ visit, pack, keeps, ticket, brushwork: () => brushwork ?? null, send });
  const said: string[] = [];
  visit.onNotice((notice) => {
    if (notice.type !== 'line') return;
    said.push(notice.line.text);
    recorder.update(notice.line, 'off');
  });
  const work: Promise<unknown>[] = [];
  const visitor = new ScriptedVisitor(pack, visit, { clock, onWork: (each) => work.push(each) });
  visit.begin();

  async function until(holds: () => unknown) {
    for (;;) {
      await Promise.all([visit.settled(), ...work.splice(0)]);
      await nextTick();
      if (holds()) return;
      if (work.length === 0 && !clock.advance()) throw new Error('The visit ended first.');
    }
  }
  async function act(...steps: VisitorStep[]) {
    for (const step of steps) {
      let isTaken = false;
      void visitor.take(step).then(() => {
        isTaken = true;
      });
      await until(() => isTaken);
    }
  }
  const say = (...words: string[]) => act(...words.map((each) => ({ say: each })));

  /** Sends every record so far, as a headset that missed its receipts would. Resolves with the refusals. */
  async function deliver(to = server) {
    const causes: string[] = [];
    for (let from = 0; from < records.length; from += 200) {
      const response = await fetch(to.origin + RECORDS_PATH, {
        method: 'POST',
        headers: { cookie: to.cookie, 'content-type': 'application/json' },
        body: JSON.stringify({ format: 1, sentAtMs: Date.now(), records: records.slice(from, from + 200) }),
      });
      causes.push(...(await response.json()).refused.map(({ cause }) => cause));
    }
    return causes;
  }

  const phone = phoneFor(server, ticket.secret);
  return {
    ...{ id, ticket, visit, records, said, send, until, act, say, deliver, phone },
    page: async (): Promise<KeepsakePage> => (await phone('GET', '')).json(),
    async beginLetter() {
      await until(() => !visit.state.speaking);
      visit.make({ kind: 'choose-activity', sentiment: 'neutral', activity: 'letter' });
      await until(() => visit.view.lesson?.step === 'attempt' && !visit.state.speaking);
      visit.choose(visit.view.cards.find(({ kind }) => kind === 'option'));
      await until(() => visit.view.lesson?.task);
    },
    async chooseCard() {
      await until(() => !visit.state.speaking);
      visit.choose(visit.view.cards.find(({ kind }) => kind === 'phrase'));
    },
    /** Puts the headset down, and sends all. */
    async leave() {
      recorder.end('left');
      gatherer.close();
      visit.stop();
      expect(await deliver()).toEqual([]);
    },
  };
}

/** A visitor who says these things and leaves. */
export async function payCall(server: Server, words: string[], options: CallOptions = {}) {
  const call = await beginCall(server, options);
  await call.say(...words);
  await call.leave();
  return call;
}

/** Requests with a secret and no cookie. Bytes go as they are, and anything else as JSON. */
export function phoneFor({ origin }: Pick<Server, 'origin'>, secret: string) {
  return (method: string, path: string, body?: unknown) =>
    fetch(origin + KEEPSAKE_API_PATH + path, {
      method,
      headers: { authorization: `Bearer ${secret}`, 'content-type': 'application/json' },
      body: body instanceof Uint8Array ? body : JSON.stringify(body),
    });
}

export async function awaitChapter({ page }: Pick<Call, 'page'>) {
  await expect
    .poll(async () => (await page()).memoir.chapters.length, { timeout: 50_000 })
    .toBeGreaterThan(0);
  return (await page()).memoir.chapters[0];
}
