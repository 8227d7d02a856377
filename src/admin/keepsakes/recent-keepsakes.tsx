import { QrCode, RectangleGoggles } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Link } from 'wouter';
import {
  type KeepsakeList,
  type ListedKeepsake,
  STAFF_KEEPSAKES_PATH,
} from '../../protocol/keepsake-desk.ts';
import { useApi } from '../shell/api.ts';
import { Failure } from '../shell/failure.tsx';
import { useWords } from '../shell/language.ts';
import { useTimeFormat } from '../shell/use-gallery-settings.ts';
import { WORDS } from './words.ts';

const REFRESH_MS = 5000;

export function RecentKeepsakes(): ReactNode {
  const words = useWords(WORDS).recent;
  const [headset, setHeadset] = useState('');
  /** Where each page that has been turned past ended. */
  const [turned, setTurned] = useState<number[]>([]);
  const query = new URLSearchParams();
  if (headset) query.set('headset', headset);
  if (turned.length > 0) query.set('beforeMs', String(turned.at(-1)));
  const { data, error } = useApi<KeepsakeList>(`${STAFF_KEEPSAKES_PATH}?${query}`, {
    refreshInterval: REFRESH_MS,
    keepPreviousData: true,
  });
  const last = data?.keepsakes.at(-1);

  return (
    <section className="card stack">
      <div className="row spread">
        <h2>{words.title}</h2>
        <select
          aria-label={words.headset}
          value={headset}
          onChange={(event) => {
            setHeadset(event.target.value);
            setTurned([]);
          }}
        >
          <option value="">{words.everyHeadset}</option>
          {data?.headsets.map(({ id, name }) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
        </select>
      </div>
      <Failure error={error} />
      {data?.origin === null && <p className="notice warn">{words.noAddress}</p>}
      {data && !last && <p className="muted">{words.none}</p>}
      <ul className="keepsakes-list">
        {data?.keepsakes.map((keepsake) => (
          <Row key={keepsake.visitId} keepsake={keepsake} />
        ))}
      </ul>
      {(data?.hasMore || turned.length > 0) && (
        <div className="row spread">
          <button type="button" disabled={turned.length === 0} onClick={() => setTurned(turned.slice(0, -1))}>
            {words.later}
          </button>
          <button
            type="button"
            disabled={!data?.hasMore}
            onClick={() => last && setTurned([...turned, last.beganAtMs])}
          >
            {words.earlier}
          </button>
        </div>
      )}
    </section>
  );
}

function Row({ keepsake }: { keepsake: ListedKeepsake }): ReactNode {
  const words = useWords(WORDS).recent;
  const time = useTimeFormat({ timeStyle: 'short' })(keepsake.beganAtMs);
  const day = useTimeFormat({ month: 'short', day: 'numeric', weekday: 'short' })(keepsake.beganAtMs);
  return (
    <li>
      <span>
        <strong>{time}</strong>
        <small>{day}</small>
      </span>
      <span className="row">
        <RectangleGoggles aria-label={words.headset} role="img" />
        {keepsake.headset}
        {keepsake.isUnderWay && <span className="badge info">{words.underWay}</span>}
        {keepsake.isReturn && <span className="badge">{words.returning}</span>}
        {keepsake.hasUnreadChapter && <span className="badge good">{words.chapterReady}</span>}
      </span>
      <Link
        className="button"
        href={`/${keepsake.visitId}`}
        aria-label={`${words.slip}: ${keepsake.headset}, ${time}`}
      >
        <QrCode aria-hidden />
        {words.slip}
      </Link>
    </li>
  );
}
