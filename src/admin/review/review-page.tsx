import { Inbox } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Link } from 'wouter';
import { REVIEW_KINDS, REVIEW_PATH, type ReviewKind, type ReviewQueue } from '../../protocol/review.ts';
import { send, useApi } from '../shell/api.ts';
import { Failure } from '../shell/failure.tsx';
import { useLanguage, useWords } from '../shell/language.ts';
import { useAction } from '../shell/use-action.ts';
import { GroupCard } from './group-card.tsx';
import { FACT_LIST_ID } from './question-actions.tsx';
import { WORDS } from './words.ts';
import './review.css';

const UNFINISHED_AGAIN_MS = 1000;

export default function ReviewPage(): ReactNode {
  const words = useWords(WORDS);
  const language = useLanguage();
  const [kind, setKind] = useState<ReviewKind>('unanswered');
  const [isSettled, setIsSettled] = useState(false);
  const [linkedTo, setLinkedTo] = useState<string>();
  const { run, isBusy, error: actionError } = useAction();
  const {
    data: queue,
    error,
    mutate,
  } = useApi<ReviewQueue>(`${REVIEW_PATH}?kind=${kind}&settled=${isSettled}`, {
    dedupingInterval: 0,
    refreshInterval: (latest) => (latest?.isUnfinished ? UNFINISHED_AGAIN_MS : 0),
  });
  const most = queue?.groups[0]?.items.length ?? 1;

  const post = (route: 'link' | 'settle', body: { items: number[]; fact?: string }): Promise<boolean> =>
    run(async () => {
      await send('POST', `${REVIEW_PATH}/${route}`, body);
      setLinkedTo(route === 'link' ? body.fact : undefined);
      // The card goes at once. The queue is sorted again behind it, against the changed draft.
      void mutate(queue && { ...queue, groups: queue.groups.filter(({ items }) => items !== body.items) });
    });

  return (
    <div className="page review">
      <header>
        <h1>{words.title}</h1>
        <p className="muted">{words.leads[kind]}</p>
      </header>
      <div className="row">
        {REVIEW_KINDS.map((each) => (
          <button key={each} type="button" aria-pressed={each === kind} onClick={() => setKind(each)}>
            {words.kinds[each]}
            {!!queue?.waiting[each] && <span className="badge">{queue.waiting[each]}</span>}
          </button>
        ))}
        <label className="row review-settled">
          <input type="checkbox" checked={isSettled} onChange={() => setIsSettled(!isSettled)} />
          {words.showSettled}
        </label>
      </div>
      <Failure error={actionError ?? error} refusals={words.refusals} />
      {linkedTo && kind === 'unanswered' && (
        <p className="notice good" role="status">
          {words.linked} <Link href={`~/studio/facts/${linkedTo}`}>{words.toStudio}</Link>
        </p>
      )}
      {!queue && !error && <p className="muted">{words.loading}</p>}
      {queue?.groups.length === 0 && (
        <div className="card review-empty">
          <Inbox aria-hidden />
          <p>{isSettled ? words.noneSettled : words.empty}</p>
        </div>
      )}
      <ol className="stack review-groups">
        {queue?.groups.map((group) => (
          <GroupCard key={group.items[0]} {...{ kind, group, most, isBusy, post }} facts={queue.facts} />
        ))}
      </ol>
      {!!queue?.moreGroups && <p className="muted">{words.more(queue.moreGroups)}</p>}
      {queue && !queue.isByMeaning && queue.groups.length > 0 && <small>{words.byWords}</small>}
      <datalist id={FACT_LIST_ID}>
        {queue?.facts.map(({ id, card }) => (
          <option key={id} value={id} label={card[language]} />
        ))}
      </datalist>
    </div>
  );
}
