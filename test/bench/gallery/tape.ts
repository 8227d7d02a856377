import { curatorSentences } from '../../../src/engine/narrate/curator-text.ts';
import type { Line } from '../../../src/engine/narrate/line.ts';
import type { Narrator, WordingRequest } from '../../../src/engine/narrate/narrator.ts';
import type { RecordBody } from '../../../src/protocol/records.ts';
import { rehearse } from '../../rehearse.ts';
import { shippedPack } from '../../shipped-pack.ts';

/** From the visitor's words, or a cue of the plan's, to the last of her sentences for it. */
export interface Turn {
  atMs: number;
  /** The visitor spoke first. */
  isHeard: boolean;
  request?: WordingRequest;
  lines: Line[];
  records: RecordBody[];
}

const QUESTIONS_BETWEEN_ACTIVITIES = 3;

/**
 * All that one whole visit asks of the server, taken from the real engine. Playing it back keeps the headsets'
 * own work, which is done on their own processors in a gallery, off the machine that is being measured.
 */
export async function recordTape(): Promise<Turn[]> {
  const pack = await shippedPack();
  const requests: WordingRequest[] = [];
  const narrator: Narrator = {
    tier: 'claude',
    async *word(request) {
      requests.push(request);
      yield curatorSentences(pack, request.parts, request).slice(Number(request.opened)).join(' ');
    },
  };
  const questions = pack.facts.filter((_, index) => index % 7 === 0).map(({ asks }) => ({ say: asks.ko[0] }));
  const steps = pack.activities.flatMap(() => [
    ...questions.splice(0, QUESTIONS_BETWEEN_ACTIVITIES),
    { attempt: 'good' as const },
  ]);

  const turns: Turn[] = [{ atMs: 0, isHeard: false, lines: [], records: [] }];
  const { visit } = await rehearse(
    [{ say: '안녕하세요' }, ...steps],
    { narrators: [narrator] },
    (notice, atMs) => {
      const last = turns.at(-1);
      const request = notice.type === 'line' ? requests.shift() : undefined;
      if (notice.type === 'heard' || (request && last.lines.length > 0))
        turns.push({ atMs, isHeard: notice.type === 'heard', lines: [], records: [] });
      const turn = turns.at(-1);
      turn.request ??= request;
      if (notice.type === 'heard')
        turn.records.push({ type: 'words', text: notice.text }, { type: 'wait', stage: 'wording', ms: 700 });
      if (notice.type === 'phase' || notice.type === 'step' || notice.type === 'mission')
        turn.records.push(notice);
      if (notice.type !== 'line') return;
      turn.lines.push(notice.line);
      turn.records.push({
        type: 'line',
        text: notice.line.text,
        tier: notice.line.tier,
        facts: notice.facts,
        answers: notice.answers,
      });
    },
  );
  for (const event of visit.log.events)
    turns.findLast(({ atMs }) => atMs <= event.atMs).records.push({ type: 'event', event });
  turns.at(-1).records.push({ type: 'ended', ending: 'finished', state: null });
  return turns.filter(({ lines }) => lines.length > 0);
}
