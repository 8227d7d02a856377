import type { ComponentProps, ReactNode } from 'react';
import { TIERS } from '../../engine/narrate/line.ts';
import type { Counted, Report, ReportDay } from '../../protocol/reports.ts';
import { BarChart } from '../shell/bar-chart.tsx';
import { useLanguage, useWords } from '../shell/language.ts';
import { textIn } from '../shell/text-in.ts';
import { count, dollars, percent } from './formats.ts';
import { WORDS } from './words.ts';

/** Beyond this many days, a bar is a month. */
const MOST_DAY_BARS = 92;

export function Charts({ report }: { report: Report }): ReactNode {
  const words = useWords(WORDS);
  const language = useLanguage();
  const { days, leftAt, missions, languages, tiers, waits, dailyCapUsd } = report;
  const isByMonth = days.length > MOST_DAY_BARS;
  const bars = isByMonth ? monthsOf(days) : days;
  const dateFormat = new Intl.DateTimeFormat(language, {
    timeZone: 'UTC',
    month: 'short',
    ...(isByMonth ? { year: 'numeric' } : { day: 'numeric' }),
  });
  const dates = bars.map(({ day }) => dateFormat.format(Date.parse(day)));
  const visits = days.reduce((sum, day) => sum + day.visits, 0);
  const sentences = TIERS.reduce((sum, tier) => sum + tiers[tier], 0);
  const titlesOf = (counts: Counted[]): string[] =>
    counts.map(({ id, title }) => textIn(title, language) ?? id);
  const languageNames = new Intl.DisplayNames(language, { type: 'language' });

  return (
    <div className="reports-charts">
      <Card
        title={words.visits}
        labels={dates}
        series={[
          { name: words.finished, values: bars.map(({ finished }) => finished) },
          { name: words.unfinished, values: bars.map((bar) => bar.visits - bar.finished) },
        ]}
        format={count}
        isStacked
        isWhole
      />
      <Card
        title={words.cost}
        labels={dates}
        series={[{ name: words.cost, values: bars.map(({ costUsd }) => costUsd) }]}
        format={dollars}
        limit={
          dailyCapUsd && !isByMonth
            ? { name: words.cap(dollars(dailyCapUsd)), value: dailyCapUsd }
            : undefined
        }
      />
      <Card
        title={words.leftAt}
        labels={titlesOf(leftAt)}
        series={[{ name: words.visits, values: leftAt.map((each) => each.count) }]}
        format={count}
        isAcross
      />
      <Card
        title={words.missions}
        labels={titlesOf(missions)}
        series={[{ name: words.visits, values: missions.map((each) => each.count / visits) }]}
        format={percent}
        max={1}
        isAcross
      />
      <Card
        title={words.tiers}
        labels={TIERS.map((tier) => words.tierNames[tier])}
        series={[
          {
            name: words.sentences,
            values: TIERS.map((tier) => (sentences ? tiers[tier] / sentences : null)),
          },
        ]}
        format={percent}
        max={1}
        isAcross
      />
      <Card
        title={words.waits}
        labels={waits.map(({ stage }) => words.stages[stage])}
        series={[
          { name: words.median, values: waits.map(({ medianMs }) => medianMs) },
          { name: words.p95, values: waits.map(({ p95Ms }) => p95Ms) },
        ]}
        format={(waitMs) => words.seconds((waitMs / 1000).toFixed(2))}
        isAcross
      />
      <Card
        title={words.languages}
        labels={languages.map(({ id }) => languageNames.of(id) ?? id)}
        series={[{ name: words.visits, values: languages.map((each) => each.count / visits) }]}
        format={percent}
        max={1}
        isAcross
      />
    </div>
  );
}

function Card(chart: ComponentProps<typeof BarChart>): ReactNode {
  return (
    <section className="card stack">
      <h2>{chart.title}</h2>
      <BarChart {...chart} />
    </section>
  );
}

function monthsOf(days: ReportDay[]): ReportDay[] {
  const months = new Map<string, ReportDay>();
  for (const { day, visits, finished, costUsd } of days) {
    const sum = months.get(day.slice(0, 7)) ?? { day, visits: 0, finished: 0, costUsd: 0 };
    months.set(day.slice(0, 7), {
      day: sum.day,
      visits: sum.visits + visits,
      finished: sum.finished + finished,
      costUsd: sum.costUsd + costUsd,
    });
  }
  return [...months.values()];
}
