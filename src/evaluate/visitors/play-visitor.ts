import type { Visitor, WrittenStep } from '../../content/schema/evaluation.ts';
import type { Language } from '../../content/schema/scalars.ts';
import type { Phase } from '../../content/schema/vocabulary.ts';
import type { Visit } from '../../engine/visit/visit.ts';
import type { Answer } from '../ask-once.ts';
import { comeBack } from '../come-back.ts';
import type { Rehearsal } from '../rehearsal.ts';
import { simulate } from '../simulate.ts';
import type { VisitorStep } from '../visitor-step.ts';

const MS_AN_HOUR = 3_600_000;

/** One sentence of hers, or one turn of the visitor's. */
export interface Said {
  atS: number;
  speaker: 'host' | 'visitor';
  text: string;
  /** The visitor asked something that she could not answer. */
  unanswered?: boolean;
}

/** One whole visit, as someone in the room would have heard it. */
export interface Played {
  visitor: Visitor;
  language: Language;
  isReturn: boolean;
  said: Said[];
  phases: { phase: Phase; atS: number }[];
  lengthS: number;
  activitiesTried: number;
  missionsLearnt: number;
  mishaps: Answer['mishaps'];
}

/** Plays a visitor's visit, and then their second one if they return. */
export async function playVisitor(
  rehearsal: Rehearsal,
  visitor: Visitor,
  language: Language,
): Promise<Played[]> {
  const settings = { ...rehearsal.settings, language, ...(visitor.child && { audience: 'child' as const }) };
  const arriving = { ...rehearsal, settings };
  const first = await record(arriving, stepsIn(visitor.steps, language));
  const played = [{ ...first.heard, visitor, language, isReturn: false }];
  if (!visitor.returns) return played;

  const returning = comeBack(arriving, first.visit, visitor.returns.afterHours * MS_AN_HOUR);
  const second = await record(returning, stepsIn(visitor.returns.steps, language));
  return [...played, { ...second.heard, visitor, language, isReturn: true }];
}

function stepsIn(steps: WrittenStep[], language: Language): VisitorStep[] {
  return steps.map(({ say, attempt, wait = 0 }) => {
    if (say) return { say: say[language] ?? '' };
    return attempt ? { attempt } : { wait };
  });
}

async function record(
  rehearsal: Rehearsal,
  steps: VisitorStep[],
): Promise<{ visit: Visit; heard: Omit<Played, 'visitor' | 'language' | 'isReturn'> }> {
  const said: Said[] = [];
  const phases: Played['phases'] = [];
  const mishaps: Played['mishaps'] = [];
  const visit = await simulate(rehearsal, steps, (notice, atMs) => {
    const atS = atMs / 1000;
    if (notice.type === 'line' && !notice.line.filler) {
      said.push({ atS, speaker: 'host', text: notice.line.text });
    } else if (notice.type === 'heard') {
      said.push({
        atS,
        speaker: 'visitor',
        text: notice.text,
        unanswered: notice.move.kind === 'ask-unknown',
      });
    } else if (notice.type === 'phase') {
      phases.push({ phase: notice.phase, atS });
    } else if (notice.type === 'stopped' || notice.type === 'fell-back') {
      mishaps.push(notice);
    }
  });
  const { nowMs, outcomes, missions } = visit.state;
  const activitiesTried = Object.values(outcomes).filter(
    (each) => each.status === 'done' && each.attempted,
  ).length;
  return {
    visit,
    heard: { said, phases, mishaps, lengthS: nowMs / 1000, activitiesTried, missionsLearnt: missions.length },
  };
}
