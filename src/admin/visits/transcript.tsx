import { Flag } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { FLAGS_PATH } from '../../protocol/review.ts';
import { type Moment, VISITS_PATH, type VisitHistory } from '../../protocol/visit-history.ts';
import { send, useApi } from '../shell/api.ts';
import { Failure } from '../shell/failure.tsx';
import { FormDialog } from '../shell/form-dialog.tsx';
import { useLanguage, useWords } from '../shell/language.ts';
import { textIn } from '../shell/text-in.ts';
import { useTimeFormat } from '../shell/use-gallery-settings.ts';
import { WORDS } from './words.ts';

export function Transcript({ id }: { id: string }): ReactNode {
  const words = useWords(WORDS);
  const startOf = useTimeFormat({ dateStyle: 'long', timeStyle: 'short' });
  const timeOf = useTimeFormat({ hour: '2-digit', minute: '2-digit', second: '2-digit', hourCycle: 'h23' });
  // Asked for once, since each reading is audited.
  const { data: visit, error } = useApi<VisitHistory>(`${VISITS_PATH}/${id}`, { revalidateOnFocus: false });
  // An earlier reading is still in memory when the visit has since been deleted.
  if (!visit || error) return <Failure error={error} />;
  return (
    <section className="card stack">
      <h2>{`${startOf(visit.beganAtMs)} · ${words.headset} ${visit.headset}`}</h2>
      <p className="row">
        {visit.audience === 'child' && <span className="badge info">{words.child}</span>}
        <span className="badge">{words.sent[visit.maySend ? 'yes' : 'no']}</span>
        <span className="badge">{words.kept[visit.mayKeep ? 'yes' : 'no']}</span>
        <span className="badge">{`${words.content} ${visit.packVersion}`}</span>
      </p>
      {!visit.mayKeep && (
        <p className="notice info">{visit.areLinesExpired ? words.expired : words.notKept}</p>
      )}
      <ol className="visits-moments">
        {visit.moments.map((moment) => (
          <li key={moment.seq} className={`visits-${moment.type}`}>
            <small>{timeOf(moment.atMs)}</small>
            <Happened visit={visit} moment={moment} />
          </li>
        ))}
      </ol>
    </section>
  );
}

function Happened({ visit, moment }: { visit: VisitHistory; moment: Moment }): ReactNode {
  const words = useWords(WORDS);
  const language = useLanguage();
  const [isAsking, setAsking] = useState(false);
  const [isFlagged, setFlagged] = useState(false);
  switch (moment.type) {
    case 'activity':
      return <h3>{textIn(moment.title, language)}</h3>;
    case 'alert':
      return <p className="notice bad">{words.alerts[moment.alert]}</p>;
    case 'words':
      return (
        <p className="notice">
          <b>{words.visitor}</b> <span lang={visit.language}>{moment.text}</span>
        </p>
      );
    case 'line':
      return (
        <>
          <p>
            <span lang={visit.language}>{moment.text}</span>
            <small>{[words.tiers[moment.tier], ...moment.facts].join(' · ')}</small>
          </p>
          <button type="button" className="quiet" disabled={isFlagged} onClick={() => setAsking(true)}>
            <Flag aria-hidden />
            {isFlagged ? words.flagged : words.flag}
          </button>
          {isAsking && (
            <FormDialog
              title={words.flagTitle}
              verb={words.flag}
              act={({ note }) =>
                send('POST', FLAGS_PATH, { visit: visit.id, seq: moment.seq, note }).then(() =>
                  setFlagged(true),
                )
              }
              onClose={() => setAsking(false)}
            >
              <blockquote className="notice">{moment.text}</blockquote>
              <label className="field">
                {words.note}
                <textarea name="note" rows={3} maxLength={500} />
                <small>{words.noteHint}</small>
              </label>
            </FormDialog>
          )}
        </>
      );
  }
}
