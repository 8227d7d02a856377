import { Link2, Plus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useLocation } from 'wouter';
import { useLanguage, useWords } from '../shell/language.ts';
import { onSubmit } from '../shell/on-submit.ts';
import { handover } from '../studio/fact-seed.ts';
import type { GroupProps } from './group-props.ts';
import { WORDS } from './words.ts';

export const FACT_LIST_ID = 'review-facts';

/** One click links the question to a fact, or starts a new one with it. */
export function QuestionActions({ group, facts, isBusy, post }: GroupProps): ReactNode {
  const words = useWords(WORDS);
  const pageLanguage = useLanguage();
  const [, navigate] = useLocation();
  const { items, nearFacts, answeredBy } = group;
  const { text = '', language = '' } = group.wordings[0] ?? {};
  const [question, setQuestion] = useState(text);
  const isIdle = !isBusy && question.trim() !== '';
  const link = (fact: string): void => post('link', { items, fact, question, language });
  const cardOf = (id: string): string => facts.find((fact) => fact.id === id)?.card[pageLanguage] ?? id;

  function beginFact(): void {
    handover.seed = { question: question.trim(), language, items, near: nearFacts[0] };
    navigate('~/studio/facts');
  }

  return (
    <>
      {answeredBy && <p className="notice good">{words.answeredNow(cardOf(answeredBy))}</p>}
      <div className="row review-actions">
        <button type="button" className="primary" disabled={!isIdle} onClick={beginFact}>
          <Plus aria-hidden />
          {words.newFact}
        </button>
        {nearFacts.length > 0 && <small>{words.orLink}</small>}
        {nearFacts.map((id) => (
          <button
            key={id}
            type="button"
            title={id}
            aria-label={words.linkTo(cardOf(id))}
            disabled={!isIdle}
            onClick={() => link(id)}
          >
            <Link2 aria-hidden />
            {cardOf(id)}
          </button>
        ))}
      </div>
      <details>
        <summary>{words.otherwise}</summary>
        <form className="review-other" onSubmit={onSubmit(({ fact = '' }) => link(fact))}>
          <label className="field">
            {words.wording}
            <input
              lang={language}
              value={question}
              maxLength={300}
              onChange={({ target }) => setQuestion(target.value)}
            />
          </label>
          <label className="field">
            {words.fact}
            <input name="fact" list={FACT_LIST_ID} required pattern="[a-z0-9\-]+" autoComplete="off" />
          </label>
          <button type="submit" disabled={!isIdle}>
            {words.link}
          </button>
        </form>
      </details>
    </>
  );
}
