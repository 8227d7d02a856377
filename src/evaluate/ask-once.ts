import type { Language } from '../content/schema/scalars.ts';
import type { MoveKind, Sentiment } from '../content/schema/vocabulary.ts';
import type { Line, Tier } from '../engine/narrate/line.ts';
import type { Narrator } from '../engine/narrate/narrator.ts';
import type { Notice } from '../engine/visit/notice.ts';
import { Visit } from '../engine/visit/visit.ts';
import { type Rehearsal, settingsFor } from './rehearsal.ts';
import { SimulatedClock } from './simulated-clock.ts';
import { instantVoice } from './voices.ts';

export interface Answer {
  text: string;
  lang: Language;
  move: MoveKind;
  sentiment: Sentiment;
  reply: string;
  spoken: string;
  facts: string[];
  tier: Tier;
  intent: string | undefined;
  /** The match was sure enough for the curator's first sentence to open the answer. */
  sure: boolean;
  glosses: Line['glosses'];
  /** What the gate stopped, and why a model's turn fell to the script. */
  mishaps: Extract<Notice, { type: 'stopped' | 'fell-back' }>[];
}

/** Only the answer is wanted, so no call is spent on the plan's own lines. */
function forAnswersOnly(narrator: Narrator): Narrator {
  return {
    ...narrator,
    async *word(request, signal): AsyncGenerator<string> {
      if (request.answers) yield* narrator.word(request, signal);
    },
  };
}

/** Says one thing in a fresh visit, just after her greeting. */
export async function askOnce(rehearsal: Rehearsal, text: string): Promise<Answer> {
  const talk = await openTalk(rehearsal, text);
  return talk.say(text).finally(() => talk.visit.stop());
}

/** A visit in which no time passes. Its owner stops it. */
export interface Talk {
  visit: Visit;
  greeting: string;
  say(text: string): Promise<Answer>;
}

/** Resolves once she has greeted the visitor, in the language of `firstWords`. */
export async function openTalk(rehearsal: Rehearsal, firstWords: string): Promise<Talk> {
  const visit = new Visit({
    ...rehearsal,
    narrators: rehearsal.narrators.map(forAnswersOnly),
    settings: settingsFor(rehearsal, firstWords),
    clock: new SimulatedClock(),
    voice: instantVoice,
    wordsOnly: true,
  });
  const herTurn = (): Promise<Notice[]> =>
    new Promise((resolve) => {
      const notices: Notice[] = [];
      const stop = visit.onNotice((notice) => {
        notices.push(notice);
        if (notice.type !== 'listening' && notice.type !== 'end') return;
        stop();
        resolve(notices);
      });
    });

  const greeted = herTurn();
  visit.begin();
  const greeting = (await greeted).flatMap((notice) => (notice.type === 'line' ? notice.line.text : []));
  return {
    visit,
    greeting: greeting.join(' '),
    async say(text): Promise<Answer> {
      const [notices = []] = visit.view.ended ? [] : await Promise.all([herTurn(), visit.hear(text)]);
      return answerIn(notices, text, visit.view.language);
    },
  };
}

function answerIn(notices: Notice[], text: string, lang: Language): Answer {
  const move = notices.find((notice) => notice.type === 'heard')?.move ?? {
    kind: 'unclear',
    sentiment: 'neutral',
  };
  const lines = notices.flatMap((notice) => (notice.type === 'line' && notice.answers ? notice.line : []));
  const facts = notices.flatMap((notice) => (notice.type === 'line' && notice.answers ? notice.facts : []));
  return {
    text,
    lang,
    move: move.kind,
    sentiment: move.sentiment,
    reply: lines.map((line) => line.text).join(' '),
    spoken: lines.map((line) => line.spoken).join(' '),
    facts: move.kind === 'ask' ? [...new Set(facts)] : [],
    tier: lines.find((line) => line.tier !== 'script')?.tier ?? 'script',
    intent: move.intent,
    sure: move.sure ?? false,
    glosses: lines.flatMap((line) => line.glosses),
    mishaps: notices.filter((notice) => notice.type === 'stopped' || notice.type === 'fell-back'),
  };
}
