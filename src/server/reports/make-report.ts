import type { Text } from '../../content/schema/scalars.ts';
import { PHASES } from '../../content/schema/vocabulary.ts';
import { TIERS, type Tier } from '../../engine/narrate/line.ts';
import { DAY_MS, dayAfter } from '../../protocol/days.ts';
import { WAIT_STAGES } from '../../protocol/records.ts';
import { REPORT_WORDS } from '../../protocol/report-words.ts';
import type { Counted, Period, Report } from '../../protocol/reports.ts';
import type { Services } from '../services.ts';
import type { Tallies } from './tallies.ts';
import { percentileMs } from './wait-buckets.ts';

const PHASE_TITLES = PHASES.map((id) => ({
  id,
  title: { ko: REPORT_WORDS.ko.phases[id], en: REPORT_WORDS.en.phases[id] },
}));
const ACTIVITIES_COME_AT = PHASES.indexOf('closing');

export function makeReport(
  { content, ladder, settings }: Services,
  tallies: Tallies,
  period: Period,
): Report {
  const { activities, visit: plan } = content.current;
  const totalsOf = (measure: Parameters<Tallies['totals']>[0]): Map<string, number> =>
    tallies.totals(measure, 'of', period);
  const visitsByDay = tallies.totals('audience', 'day', period);
  const finishedByDay = tallies.totals('finished', 'day', period);
  const costByDay = new Map(
    ladder.spending.days(period.from, period.to).map(({ day, costUsd }) => [day, costUsd]),
  );
  const finished = sumOf(finishedByDay);
  const tiers = totalsOf('tier');
  const leftInActivities = counted(activities, totalsOf('left-in-activity'));

  return {
    days: daysOf(period).map((day) => ({
      day,
      visits: visitsByDay.get(day) ?? 0,
      finished: finishedByDay.get(day) ?? 0,
      costUsd: costByDay.get(day) ?? 0,
    })),
    meanMinutes: finished ? sumOf(totalsOf('finished-seconds')) / finished / 60 : null,
    children: totalsOf('audience').get('child') ?? 0,
    languages: counted([], totalsOf('language')),
    leftAt: counted(PHASE_TITLES, totalsOf('left-in-phase')).toSpliced(
      ACTIVITIES_COME_AT,
      0,
      ...leftInActivities,
    ),
    missions: counted(plan.missions, totalsOf('mission')),
    tiers: Object.fromEntries(TIERS.map((tier) => [tier, tiers.get(tier) ?? 0])) as Record<Tier, number>,
    waits: WAIT_STAGES.map((stage) => {
      const counts = totalsOf(stage);
      return {
        stage,
        count: sumOf(counts),
        medianMs: percentileMs(counts, 0.5),
        p95Ms: percentileMs(counts, 0.95),
      };
    }),
    todayUsd: ladder.spending.today().costUsd,
    dailyCapUsd: settings.now.dailyCapUsd,
  };
}

function daysOf({ from, to }: Period): string[] {
  return Array.from({ length: (Date.parse(to) - Date.parse(from)) / DAY_MS + 1 }, (_, index) =>
    dayAfter(from, index),
  );
}

function sumOf(totals: Map<string, number>): number {
  return [...totals.values()].reduce((sum, total) => sum + total, 0);
}

/** All that the content has now, in its order, and then whatever earlier content had. */
function counted(known: { id: string; title: Text }[], totals: Map<string, number>): Counted[] {
  const titles = new Map(known.map(({ id, title }) => [id, title]));
  return [...new Set([...titles.keys(), ...totals.keys()])].map((id) => ({
    id,
    title: titles.get(id),
    count: totals.get(id) ?? 0,
  }));
}
