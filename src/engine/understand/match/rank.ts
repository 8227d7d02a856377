import type { Fact } from '../../../content/schema/fact.ts';
import type { Intent } from '../../../content/schema/intent.ts';
import type { Expectation } from '../move.ts';
import type { Utterance } from '../text/utterance.ts';
import type { Match } from './matcher.ts';
import { TUNING } from './tuning.ts';

/** In subjects. With more, a courtesy only opens what is really being said. */
const LONGEST_COURTESY = 4;

/** Rescores each match by the form of the words and by what came before them. The best comes first. */
export function rank(
  matches: Match[],
  utterance: Utterance,
  expecting: Expectation,
  lastFact?: Fact,
): Match[] {
  const lean = ({ target, score, cued }: Match): number => {
    switch (target.kind) {
      case 'fact':
        return leanToFacts(utterance) + leanToContext(target.fact, utterance, lastFact);
      case 'intent':
        // "I don't agree" has the words of a yes. "No problem" is one, but as an example.
        if (target.intent.move === 'yes' && utterance.negated && score < TUNING.sure)
          return 2 * TUNING.misfit;
        return (
          leanToIntent(target.intent, utterance, expecting) + (cued ? cueWorth(target.intent, utterance) : 0)
        );
      case 'activity':
        return leanToActivities(utterance);
    }
  };
  const ranked = matches.filter((match) => match.score > 0 || match.cued);
  for (const match of ranked) match.score += lean(match);
  return ranked.sort((a, b) => b.score - a.score);
}

/** A question about her or her people, however dark, says nothing of the visitor. */
function concernsHer({ asks, ofVisitor, ofHost, hasName, past, ofOthers, pointsBack }: Utterance): boolean {
  return !ofVisitor && (hasName || (ofHost && (asks || past)) || (asks && (past || ofOthers || pointsBack)));
}

/** A "hello" or a "yes" counts for nothing beside a question. */
function cueWorth({ move, reply }: Intent, { asks, subjects, negated }: Utterance): number {
  const isCourtesy = !reply && ['greet', 'thank', 'yes', 'no'].includes(move);
  if (!isCourtesy) return TUNING.cue;
  const isAnswer = move === 'yes' || move === 'no';
  if (asks && (isAnswer || subjects.length > 1)) return 0;
  return (move === 'yes' && negated) || subjects.length > LONGEST_COURTESY ? 0 : TUNING.courtesyCue;
}

function leanToFacts(utterance: Utterance): number {
  const { asks, ofVisitor, ofHost, hasName, isFragment } = utterance;
  if (ofVisitor && !asks) return TUNING.misfit;
  if (ofHost || hasName) return TUNING.addressed;
  if (ofVisitor) return TUNING.ownAffairs;
  return asks || isFragment ? 0 : TUNING.statement;
}

function leanToContext(fact: Fact, { pointsBack, ofOthers }: Utterance, lastFact?: Fact): number {
  if (!lastFact) return 0;
  const ties = Number(fact.topic === lastFact.topic) + Number(lastFact.related.includes(fact.id)) / 2;
  return ties * (pointsBack && !ofOthers ? TUNING.pointedContext : TUNING.context);
}

function leanToIntent(intent: Intent, utterance: Utterance, expecting: Expectation): number {
  if (intent.personal && concernsHer(utterance)) return -1;
  if (intent.move === 'tell-story' && (utterance.asks || !(utterance.ofVisitor || utterance.recollects)))
    return -1;
  const isCourtesy = !intent.reply && ['greet', 'thank', 'farewell'].includes(intent.move);
  if (isCourtesy && utterance.hasQuestionWord && utterance.subjects.length > 1) return TUNING.misfit;
  if (intent.move !== 'yes' && intent.move !== 'no') return 0;
  if (utterance.hasQuestionWord || utterance.text.endsWith('?')) return 2 * TUNING.misfit;
  return expecting.kind === 'yes-or-no' ? TUNING.expected : 0;
}

function leanToActivities({ wishes, hasQuestionWord, asks, past }: Utterance): number {
  if (hasQuestionWord || past) return TUNING.misfit;
  if (wishes) return TUNING.wish;
  return asks ? TUNING.ownAffairs : 0;
}
