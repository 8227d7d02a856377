import type { MoveKind } from '../../content/schema/vocabulary.ts';
import type { ActivityWords } from './activity-words.ts';
import type { Choice } from './choose-move.ts';
import { TUNING } from './match/tuning.ts';
import type { Expectation } from './move.ts';
import type { Utterance } from './text/utterance.ts';

/** Moves that steer the visit, and so are obeyed in the middle of a task. */
const COMMANDS: MoveKind[] = ['repeat', 'change-speed', 'change-language', 'help', 'skip', 'ask-if-ai'];
/** Asked for a memory, someone who speaks of this many things is telling one, whatever else it resembles. */
const SURE_STORY_SUBJECTS = 4;

/** Reads words again in the light of what the plan is waiting for. */
export function meetExpectation(
  { move, score }: Choice,
  utterance: Utterance,
  expecting: Expectation,
  activityWords: ActivityWords,
): Choice['move'] {
  if (move.kind === 'distress' || move.kind === 'rude') return move;
  const isClear = score >= TUNING.interruption;
  const isCommand = isClear && COMMANDS.includes(move.kind);
  const isUnread = score === 0 && move.kind === 'chat';

  switch (expecting.kind) {
    case 'anything':
    case 'name':
      return move;
    case 'yes-or-no':
      return isUnread ? { kind: 'unclear' } : move;
    case 'option':
    case 'choice': {
      // A memory is full of "when" and "who", which alone do not make it a question.
      const isQuestionToHer = utterance.asks && (isClear || utterance.text.endsWith('?'));
      const isTelling = expecting.kind === 'choice' && expecting.listens && !isQuestionToHer;
      const story = move.kind === 'tell-story' ? move : { kind: 'tell-story' as const };
      if (isTelling && utterance.subjects.length >= SURE_STORY_SUBJECTS) return story;
      const option =
        expecting.kind === 'choice'
          ? activityWords.choice(expecting.offer, expecting.choices, utterance)
          : activityWords.option(expecting.activity, utterance);
      const asksHer = utterance.hasQuestionWord || (utterance.asks && utterance.past);
      if (option && !isCommand && !asksHer) return { kind: 'choose-option', option };
      // "My wedding" answers her question, and is not one about her own.
      const isBrief = move.kind === 'ask' || (!isClear && utterance.subjects.length > 1);
      if (isTelling && isBrief && !utterance.asks) return story;
      return isUnread ? { kind: 'unclear' } : move;
    }
    case 'dictation': {
      const isAnswer = (move.kind === 'yes' || move.kind === 'no') && isClear && utterance.terms.length === 1;
      const asksHer = move.kind === 'ask' && utterance.asks && (isClear || utterance.hasName);
      const isToHer =
        isCommand || isAnswer || (asksHer && !activityWords.isPhrase(expecting.activity, utterance));
      if (isToHer) return move;
      const theme = activityWords.theme(expecting.activity, utterance);
      return { kind: 'dictate', ...(theme && { theme }) };
    }
  }
}
