import { PenLine, Undo2, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import type { ReviewKind } from '../../protocol/review.ts';
import { useWords } from '../shell/language.ts';
import { useTimeFormat } from '../shell/use-gallery-settings.ts';
import { addressOfLine } from '../studio/items.ts';
import { WORDS as REHEARSAL_WORDS } from '../studio/rehearsal/words.ts';
import type { GroupProps } from './group-props.ts';
import { QuestionActions } from './question-actions.tsx';
import { WORDS } from './words.ts';

const MOST_WORDINGS = 8;

/** `most` is the size of the largest group, against which this one's bar is drawn. */
export function GroupCard(props: GroupProps & { kind: ReviewKind; most: number }): ReactNode {
  const { kind, group, most, facts, isBusy, post } = props;
  const words = useWords(WORDS);
  const { rules } = useWords(REHEARSAL_WORDS);
  const timeOf = useTimeFormat({ dateStyle: 'medium', timeStyle: 'short' });
  const { items, wordings, lastAtMs, rule, causes, about, notes, settled } = group;
  const [first, ...others] = wordings;
  const addressOf = (id: string): string =>
    facts.some((fact) => fact.id === id) ? `/facts/${id}` : addressOfLine(id);
  return (
    <li className="card review-group">
      <div className="review-count">
        <b>{items.length}</b>
        <small>{words.times(items.length)}</small>
        <span style={{ width: `${(100 * items.length) / most}%` }} />
      </div>
      <div className="stack">
        <div className="review-head">
          <div>
            <h2 lang={first?.language}>{first?.text}</h2>
            <small>{words.last(timeOf(lastAtMs))}</small>
          </div>
          <button
            type="button"
            className="quiet"
            disabled={isBusy}
            onClick={() => post('settle', { items, outcome: settled ? null : 'dismissed' })}
          >
            {settled ? <Undo2 aria-hidden /> : <X aria-hidden />}
            {settled ? words.reopen : words.dismiss}
          </button>
        </div>
        {others.length > 0 && (
          <ul className="review-wordings">
            {others.slice(0, MOST_WORDINGS).map(({ text, language, count }) => (
              <li key={text} lang={language}>
                {text} {count > 1 && <b>×{count}</b>}
              </li>
            ))}
            {others.length > MOST_WORDINGS && <li>{words.moreWordings(others.length - MOST_WORDINGS)}</li>}
          </ul>
        )}
        {[...new Set(notes.map(({ who, note }) => (note ? `${who}: ${note}` : who)))].map((note) => (
          <p key={note} className="notice warn">
            {note}
          </p>
        ))}
        {(rule || settled || about.length > 0) && (
          <div className="row">
            {settled && <span className="badge good">{words.outcomes[settled.outcome]}</span>}
            {rule && <span className="badge bad">{`${rules[rule] ?? rule}: ${causes.join(', ')}`}</span>}
            {[...new Set([...about, ...(settled?.fact ? [settled.fact] : [])])].map((id) => (
              <Link key={id} className="button" href={`~/studio${addressOf(id)}`}>
                <PenLine aria-hidden />
                {id}
              </Link>
            ))}
          </div>
        )}
        {kind === 'unanswered' && !settled && <QuestionActions {...props} />}
      </div>
    </li>
  );
}
