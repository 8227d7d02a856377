import './visits.css';
import { type ReactNode, useState } from 'react';
import { VISITS_PATH, type VisitSummary } from '../../protocol/visit-history.ts';
import { useApi } from '../shell/api.ts';
import { Failure } from '../shell/failure.tsx';
import { useWords } from '../shell/language.ts';
import { useTimeFormat, useToday } from '../shell/use-gallery-settings.ts';
import { Transcript } from './transcript.tsx';
import { WORDS } from './words.ts';

const MOST_LISTED = 60;
/** A visitor remembers the time only roughly. */
const AROUND_MINUTES = 45;

function minuteOf(time: string): number {
  const [hours = 0, minutes = 0] = time.split(':').map(Number);
  return hours * 60 + minutes;
}

export default function VisitsPage(): ReactNode {
  const words = useWords(WORDS);
  const today = useToday();
  const timeOf = useTimeFormat({ hour: '2-digit', minute: '2-digit', hourCycle: 'h23' });
  const [search, setSearch] = useState({ day: '', time: '', headset: '' });
  const [openId, setOpenId] = useState<string>();
  const day = search.day || today;
  const { data: visits, error } = useApi<VisitSummary[]>(day ? `${VISITS_PATH}?day=${day}` : null);
  const headsets = [...new Set(visits?.map(({ headset }) => headset))].sort(
    new Intl.Collator('ko', { numeric: true }).compare,
  );
  const matches = visits?.filter(
    ({ headset, beganAtMs }) =>
      (!search.headset || headset === search.headset) &&
      (!search.time || Math.abs(minuteOf(timeOf(beganAtMs)) - minuteOf(search.time)) <= AROUND_MINUTES),
  );

  return (
    <div className="page">
      <div>
        <h1>{words.title}</h1>
        <p className="muted">{words.lead}</p>
      </div>
      <search className="row">
        <label className="field">
          {words.day}
          <input
            type="date"
            value={day ?? ''}
            onChange={({ target }) => setSearch({ ...search, day: target.value, headset: '' })}
          />
        </label>
        <label className="field">
          {words.time}
          <input
            type="time"
            value={search.time}
            onChange={({ target }) => setSearch({ ...search, time: target.value })}
          />
        </label>
        <label className="field">
          {words.headset}
          <select
            value={search.headset}
            onChange={({ target }) => setSearch({ ...search, headset: target.value })}
          >
            <option value="">{words.anyHeadset}</option>
            {headsets.map((name) => (
              <option key={name}>{name}</option>
            ))}
          </select>
        </label>
      </search>
      <Failure error={error} />
      <div className="visits-columns">
        <div className="visits-list">
          {matches?.length === 0 && <p className="notice">{words.none}</p>}
          {matches?.slice(0, MOST_LISTED).map(({ id, headset, beganAtMs, endedAtMs, ending }) => (
            <button key={id} type="button" aria-pressed={id === openId} onClick={() => setOpenId(id)}>
              <b>{timeOf(beganAtMs)}</b>
              <span>{`${words.headset} ${headset}`}</span>
              <span className="visits-ending">
                {ending && endedAtMs
                  ? `${words.endings[ending]} · ${words.minutes(Math.round((endedAtMs - beganAtMs) / 60_000))}`
                  : words.open}
              </span>
            </button>
          ))}
          {matches && matches.length > MOST_LISTED && (
            <p className="muted">{words.more(matches.length - MOST_LISTED)}</p>
          )}
        </div>
        {openId ? (
          <Transcript key={openId} id={openId} />
        ) : (
          !!matches?.length && <p className="notice">{words.choose}</p>
        )}
      </div>
    </div>
  );
}
