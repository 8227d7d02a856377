import type { ReactNode } from 'react';
import type { Report } from '../../protocol/reports.ts';
import { useWords } from '../shell/language.ts';
import { count, dollars, percent } from './formats.ts';
import { WORDS } from './words.ts';

export function Headlines({ report }: { report: Report }): ReactNode {
  const words = useWords(WORDS);
  const { days, meanMinutes, children, todayUsd, dailyCapUsd } = report;
  const visits = days.reduce((sum, day) => sum + day.visits, 0);
  const finished = days.reduce((sum, day) => sum + day.finished, 0);
  const figures = [
    [words.visits, count(visits), words.children(count(children))],
    [words.completion, visits ? percent(finished / visits) : '–', `${count(finished)} / ${count(visits)}`],
    [words.length, meanMinutes === null ? '–' : words.minutes(meanMinutes.toFixed(1)), words.ofFinished],
    [words.today, dollars(todayUsd), dailyCapUsd === null ? words.noCap : words.cap(dollars(dailyCapUsd))],
  ];
  return (
    <>
      <dl className="reports-headlines">
        {figures.map(([name, figure, detail]) => (
          <div key={name} className="card">
            <dt>{name}</dt>
            <dd className="reports-figure">{figure}</dd>
            <dd className="muted">{detail}</dd>
          </div>
        ))}
      </dl>
      {dailyCapUsd !== null && todayUsd >= dailyCapUsd && <p className="notice warn">{words.capped}</p>}
    </>
  );
}
