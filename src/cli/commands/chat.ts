import type { Card, VisitView } from '../../engine/visit/view.ts';
import { Visit } from '../../engine/visit/visit.ts';
import { settingsFor } from '../../evaluate/rehearsal.ts';
import { ScriptedVisitor } from '../../evaluate/scripted-visitor.ts';
import { instantVoice } from '../../evaluate/voices.ts';
import { systemClock } from '../../models/system-clock.ts';
import { type CourtOptions, withCourt } from '../court-options.ts';
import { openRehearsal } from '../open-rehearsal.ts';
import type { VisitOptions } from '../options.ts';
import { printNotice } from '../print-notice.ts';
import { readLines } from '../read-lines.ts';

const ATTEMPT = /^\/(good|poor)$/;
const CARD = /^\/(\d+)$/;

function choicesIn({ cards, lesson }: VisitView): string {
  const labelOf = (card: Card): string => ('label' in card ? card.label : card.kind);
  const choices = cards.map((card, index) => `/${index + 1} ${labelOf(card)}`);
  return [...choices, ...(lesson?.task ? ['/good or /poor to do it by hand'] : [])].join('   ');
}

export async function chat(options: VisitOptions & CourtOptions): Promise<void> {
  const rehearsal = withCourt(await openRehearsal(options), options);
  const { pack } = rehearsal;
  // Typing is slower than speech, and there is no head to bow with.
  const settings = { ...settingsFor(rehearsal), accessible: true };
  const visit = new Visit({
    ...rehearsal,
    settings,
    clock: systemClock,
    voice: instantVoice,
    wordsOnly: true,
  });
  const visitor = new ScriptedVisitor(pack, visit, { clock: null });
  const isTyped = process.stdin.isTTY && !options.json;

  const startMs = systemClock.nowMs();
  const ended = new Promise<void>((resolve) => {
    visit.onNotice((notice) => {
      if (!(isTyped && notice.type === 'heard'))
        printNotice(pack, notice, systemClock.nowMs() - startMs, options.json);
      if (isTyped && notice.type === 'listening') console.log(`        ${choicesIn(visit.view)}`);
      if (notice.type === 'end') resolve();
    });
  });

  async function take(text: string): Promise<void> {
    if (!(await visitor.untilListening())) return;
    const card = visit.view.cards[Number(CARD.exec(text)?.[1]) - 1];
    const quality = ATTEMPT.exec(text)?.[1];
    if (card) visit.choose(card);
    else await visitor.take(quality ? { attempt: quality === 'good' ? 'good' : 'poor' } : { say: text });
    await visit.settled();
  }

  async function converse(): Promise<void> {
    for await (const { text } of readLines('-')) await take(text);
    await visitor.untilListening();
  }

  visit.begin();
  try {
    await Promise.race([converse(), ended]);
  } finally {
    visit.stop();
    process.stdin.destroy();
  }
}
