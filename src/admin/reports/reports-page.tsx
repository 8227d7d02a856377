import './reports.css';
import { Download } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { dayAfter } from '../../protocol/days.ts';
import { type Period, REPORT_PATH, type Report } from '../../protocol/reports.ts';
import { useApi } from '../shell/api.ts';
import { Failure } from '../shell/failure.tsx';
import { useLanguage, useWords } from '../shell/language.ts';
import { useToday } from '../shell/use-gallery-settings.ts';
import { Charts } from './charts.tsx';
import { Headlines } from './headlines.tsx';
import { WORDS } from './words.ts';

const SPANS_DAYS = [1, 7, 30, 365] as const;
const USUAL_SPAN_DAYS = 30;
const REFRESH_MS = 30_000;

export default function ReportsPage(): ReactNode {
  const today = useToday();
  return today && <Reports today={today} />;
}

function Reports({ today }: { today: string }): ReactNode {
  const words = useWords(WORDS);
  const language = useLanguage();
  const lastDays = (days: number): Period => ({ from: dayAfter(today, 1 - days), to: today });
  const [period, setPeriod] = useState(lastDays(USUAL_SPAN_DAYS));
  const query = new URLSearchParams(period);
  const { data: report, error } = useApi<Report>(`${REPORT_PATH}?${query}`, {
    keepPreviousData: true,
    refreshInterval: REFRESH_MS,
  });

  return (
    <div className="page">
      <div className="row spread">
        <h1>{words.title}</h1>
        <a className="button" href={`${REPORT_PATH}.xlsx?${query}&language=${language}`} download>
          <Download aria-hidden />
          {words.export}
        </a>
      </div>
      <div className="row spread">
        <div className="row">
          {SPANS_DAYS.map((days) => (
            <button
              key={days}
              type="button"
              aria-pressed={period.to === today && period.from === lastDays(days).from}
              onClick={() => setPeriod(lastDays(days))}
            >
              {words.spans[days]}
            </button>
          ))}
        </div>
        <div className="row">
          {(['from', 'to'] as const).map((end) => (
            <label key={end} className="row">
              {words[end]}
              <input
                type="date"
                value={period[end]}
                onChange={({ target }) => setPeriod({ ...period, [end]: target.value })}
              />
            </label>
          ))}
        </div>
      </div>
      <Failure error={error} refusals={words.refusals} />
      {report && !error && (
        <>
          <Headlines report={report} />
          {report.days.some(({ visits }) => visits > 0) ? (
            <Charts report={report} />
          ) : (
            <p className="notice">{words.none}</p>
          )}
        </>
      )}
    </div>
  );
}
