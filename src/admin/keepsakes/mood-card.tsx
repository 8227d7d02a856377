import { ChevronLeft, ChevronRight } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { type MoodWeek, STAFF_KEEPSAKES_PATH } from '../../protocol/keepsake-desk.ts';
import { MOOD_MOMENTS, MOOD_SCORES } from '../../protocol/keepsake-record.ts';
import { useApi } from '../shell/api.ts';
import { BarChart } from '../shell/bar-chart.tsx';
import { Failure } from '../shell/failure.tsx';
import { useWords } from '../shell/language.ts';
import { WORDS } from './words.ts';

const REFRESH_MS = 30_000;

export function MoodCard(): ReactNode {
  const words = useWords(WORDS).moods;
  const [day, setDay] = useState<string | null>(null);
  const { data: week, error } = useApi<MoodWeek>(`${STAFF_KEEPSAKES_PATH}/moods${day ? `?day=${day}` : ''}`, {
    refreshInterval: REFRESH_MS,
    keepPreviousData: true,
  });
  return (
    <section className="card stack">
      <div className="row spread">
        <h2>{words.title}</h2>
        {week && (
          <div className="row">
            <button
              type="button"
              className="quiet"
              aria-label={words.before}
              onClick={() => setDay(week.before)}
            >
              <ChevronLeft aria-hidden />
            </button>
            <Span week={week} />
            <button
              type="button"
              className="quiet"
              aria-label={words.after}
              disabled={!week.after}
              onClick={() => setDay(week.after)}
            >
              <ChevronRight aria-hidden />
            </button>
          </div>
        )}
      </div>
      <Failure error={error} />
      {week && <Figures week={week} />}
    </section>
  );
}

/** The days are the venue's already, so they are written as they stand. */
function useDayFormat(options: Intl.DateTimeFormatOptions): Intl.DateTimeFormat {
  return new Intl.DateTimeFormat(useWords(WORDS).locale, { ...options, timeZone: 'UTC' });
}

function Span({ week: { days } }: { week: MoodWeek }): ReactNode {
  const daysMs = days.map(({ day }) => Date.parse(day));
  const format = useDayFormat({ month: 'short', day: 'numeric' });
  return <span aria-live="polite">{format.formatRange(Math.min(...daysMs), Math.max(...daysMs))}</span>;
}

function Figures({ week: { days, whole, shifts } }: { week: MoodWeek }): ReactNode {
  const words = useWords(WORDS).moods;
  const weekday = useDayFormat({ weekday: 'short' });
  if (whole.arriving.count + whole.leaving.count === 0) return <p className="muted">{words.none}</p>;
  return (
    <>
      <dl className="keepsakes-means">
        {MOOD_MOMENTS.map((moment) => (
          <div key={moment}>
            <dt>{words[moment]}</dt>
            <dd>
              <strong>{whole[moment].mean?.toFixed(1) ?? '–'}</strong>{' '}
              <small>{words.answers(whole[moment].count)}</small>
            </dd>
          </div>
        ))}
      </dl>
      <BarChart
        title={words.scale}
        labels={days.map(({ day }) => weekday.format(Date.parse(day)))}
        series={MOOD_MOMENTS.map((moment) => ({
          name: words[moment],
          values: days.map((day) => day[moment].mean),
        }))}
        format={(mean) => mean.toFixed(1)}
        max={MOOD_SCORES.length}
      />
      <small>
        {words.scale} {words.shifts(shifts.better, shifts.same, shifts.worse)}
      </small>
    </>
  );
}
