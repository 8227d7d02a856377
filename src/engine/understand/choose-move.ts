import type { Pack } from '../../content/pack.ts';
import type { Intent } from '../../content/schema/intent.ts';
import type { MoveKind } from '../../content/schema/vocabulary.ts';
import { followUp } from './follow-up.ts';
import type { Match } from './match/matcher.ts';
import { TUNING } from './match/tuning.ts';
import type { Move, Setting } from './move.ts';
import type { Utterance } from './text/utterance.ts';
import type { Vocabulary } from './text/vocabulary.ts';

/** A move whose sentiment may still be open, and the score that it won by: 0 if nothing matched. */
export interface Choice {
  move: Omit<Move, 'sentiment'> & Partial<Pick<Move, 'sentiment'>>;
  score: number;
}

export interface Evidence {
  utterance: Utterance;
  /** The best first. */
  ranked: Match[];
  /** How many of the words she can make nothing of. */
  strangeWords: number;
  setting: Setting;
}

/** Taken by mistake, these change the visit rather than one answer. */
const STEERING: MoveKind[] = ['farewell', 'skip', 'repeat', 'change-language', 'yes', 'no'];
const MOST_RIVALS = 2;

/** Takes the best match that is good enough, or else says what kind of thing went unmatched. */
export function chooseMove(evidence: Evidence, pack: Pack, vocabulary: Vocabulary): Choice {
  const { utterance, ranked, setting } = evidence;
  const best = ranked.find((match) => isTaken(match, evidence) && !isHesitation(utterance, match));
  const goOn = (among: Match[], score: number): Choice => {
    const fact = followUp(pack, setting.recentFacts, among);
    return { move: fact ? { kind: 'ask', facts: [fact] } : { kind: 'chat' }, score };
  };

  const identified = identifiedFact(utterance, vocabulary);
  if (identified && best?.target.kind !== 'intent') {
    return { move: { kind: 'ask', facts: [identified] }, score: TUNING.interruption };
  }
  switch (best?.target.kind) {
    case 'fact': {
      const lead = best.score - (ranked.find((match) => match !== best)?.score ?? 0);
      const sure = best.score >= TUNING.sure && lead >= TUNING.sureLead && utterance.modern.length === 0;
      const facts = [best.target.fact.id];
      return { move: { kind: 'ask', facts, sure, ...rivalsOf(best, ranked) }, score: best.score };
    }
    case 'activity':
      return { move: { kind: 'choose-activity', activity: best.target.activity.id }, score: best.score };
    case 'intent':
      if (best.target.intent.move === 'ask') return goOn(utterance.hasQuestionWord ? ranked : [], best.score);
      return { move: moveOf(best.target.intent, utterance, vocabulary), score: best.score };
    case undefined: {
      const isBare = utterance.asks && utterance.subjects.length === 0 && utterance.terms.length > 0;
      if (isBare && setting.recentFacts.length > 0) return goOn(ranked, TUNING.fact);
      return { move: unmatchedMove(evidence, vocabulary), score: 0 };
    }
  }
}

function rivalsOf(best: Match, ranked: Match[]): Pick<Move, 'rivals'> {
  const rivals = ranked
    .filter((match) => match !== best && match.score > best.score - TUNING.sureLead)
    .flatMap(({ target }) => (target.kind === 'fact' ? target.fact.id : []))
    .slice(0, MOST_RIVALS);
  return rivals.length > 0 && best.score < TUNING.settled ? { rivals } : {};
}

function isTaken(match: Match, evidence: Evidence): boolean {
  const { target, score, cued, expectsModern } = match;
  const { utterance } = evidence;
  if (target.kind === 'intent') {
    const { move } = target.intent;
    if (move === 'distress') return score >= (cued ? TUNING.cue : TUNING.uncuedAlarm);
    if (move === 'rude') return score >= TUNING.uncuedAlarm;
    if (move === 'ask') return score >= TUNING.followUp;
    if (STEERING.includes(move) && isAboutSomethingElse(match, evidence)) return false;
    // "It was nice" is most of "it was nice talking to you", and must not end the visit.
    if (move === 'farewell' && !cued && utterance.subjects.length < 2) return score >= TUNING.settled;
    if (move === 'ask-if-ai' && !cued) return expectsModern && mayAskIfReal(utterance, score);
    const mayBeModern = cued || move === 'ask-unknown' || move === 'tell-story' || !utterance.asks;
    return score >= (cued ? TUNING.cue : TUNING.intent) && (expectsModern || mayBeModern);
  }
  if (target.kind === 'activity') return expectsModern && score >= TUNING.intent;
  return score >= leastFactScore(match, evidence);
}

/** "Did you say goodbye to your husband?" holds a farewell's word, and must not end the visit. */
function isAboutSomethingElse({ cued, score }: Match, { utterance, ranked }: Evidence): boolean {
  if (!utterance.asks) return false;
  if (utterance.hasName || (utterance.ofOthers && utterance.past)) return true;
  const fact = ranked.find(({ target }) => target.kind === 'fact');
  return cued && (fact?.score ?? 0) > Math.max(TUNING.factOverCue, score - TUNING.cue);
}

/** The less that ties some words to her and her age, the better they must match a fact. */
function leastFactScore(match: Match, { utterance, strangeWords }: Evidence): number {
  const { ofHost, ofVisitor, ofOthers, hasName, hasQuestionWord, past, text } = utterance;
  const isOfHer = ofHost || hasName;
  // "Did you take the train there?" is still about her journey.
  if (!match.expectsModern) return isOfHer && past && !ofVisitor ? TUNING.factDespiteModern : Infinity;
  const isOwnAffair = ofVisitor && !past && !hasName;
  if (strangeWords > 0 && (!isOfHer || isOwnAffair)) return TUNING.factDespiteStranger;
  // Korean leaves "you" unsaid, so its tense or a polite ending may be all that puts a question to her.
  const isPutToHer = /[요까죠]\W*$/.test(text) || (past && (isOfHer || ofOthers || /[가-힣]/.test(text)));
  if (hasName || isPutToHer) return TUNING.fact;

  const isOfToday = !ofHost || (isOwnAffair && !hasQuestionWord);
  // "What size shoe do I wear?" is not about her shoes.
  if (isOfToday && isOwnAffair && !match.expectsVisitor) return TUNING.factDespiteVisitor;
  // "How do I wash silk?" shares a word with her bathing, and nothing else.
  if (match.subjectsHeld >= TUNING.subjectsHeld) return TUNING.fact;
  return isOfToday ? TUNING.factDespiteStranger : TUNING.factDespiteOtherSubject;
}

/** "Are you a good person?" and "I am a real person" have nearly the words of the question. */
function mayAskIfReal({ asks, ofHost, ofVisitor, ofOthers }: Utterance, score: number): boolean {
  const isOfAnother = !ofHost && (ofOthers || (ofVisitor && !asks));
  return !isOfAnother && score >= TUNING.uncuedDoubt;
}

/** "Well, um, I…" has only words that every example has. It must not pass for consent. */
function isHesitation(utterance: Utterance, { target, cued, quoted }: Match): boolean {
  const { subjects, isFragment, asks, negated, ofVisitor, pointsBack } = utterance;
  const isGreeting = target.kind === 'intent' && target.intent.move === 'greet' && !target.intent.reply;
  const isHail = isGreeting && !ofVisitor && !pointsBack;
  return subjects.length === 0 && isFragment && !(asks || negated || cued || quoted || isHail);
}

/** A name alone, or with a guess at who that is, right or wrong, is answered by the name's own fact. */
function identifiedFact(
  { terms, text }: Utterance,
  { names, people, guesses }: Vocabulary,
): string | undefined {
  const name = terms.find((term) => names.has(term));
  const rest = terms.filter((term) => term !== name && !guesses.has(term));
  // A closing 은 or 는 asks after the relative instead: "and his mother?".
  const isGuess = rest.length === 1 && people.has(rest[0] ?? '') && !/[은는]요?\W*$/.test(text);
  return name && (rest.length === 0 || isGuess) ? names.get(name) : undefined;
}

function moveOf(intent: Intent, utterance: Utterance, vocabulary: Vocabulary): Choice['move'] {
  const toLanguage = intent.move === 'change-language' ? wantedLanguage(utterance, vocabulary) : undefined;
  return {
    kind: intent.move,
    intent: intent.id,
    ...(intent.sentiment && { sentiment: intent.sentiment }),
    ...(intent.speed && { speed: intent.speed }),
    ...(toLanguage && { toLanguage }),
  };
}

/** The last language named, unless it is named only to say that it is not understood. */
function wantedLanguage(
  { terms, asks }: Utterance,
  { languages, negations }: Vocabulary,
): string | undefined {
  const named = terms.flatMap((term) => languages.get(term) ?? []);
  const isRefused = named.length === 1 && !asks && terms.some((term) => negations.has(term));
  return isRefused ? undefined : named.at(-1);
}

function unmatchedMove(
  { utterance, ranked, strangeWords }: Evidence,
  vocabulary: Vocabulary,
): Choice['move'] {
  const { asks, modern, recollects, ofVisitor, ofOthers, past, subjects } = utterance;
  const isStory = !asks && subjects.length > 1 && (recollects || (ofVisitor && (past || ofOthers)));
  const isUnknown =
    modern.length > 0 || (asks && subjects.length > 0) || (utterance.wishes && strangeWords > 0);
  const kind: MoveKind = isStory ? 'tell-story' : isUnknown ? 'ask-unknown' : 'chat';
  if (kind === 'chat') return { kind };
  for (const { target, score } of ranked) {
    if (score >= TUNING.kind && target.kind === 'intent' && target.intent.move === kind) {
      return moveOf(target.intent, utterance, vocabulary);
    }
  }
  return { kind };
}
