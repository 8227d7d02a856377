import writeExcelFile, { type Row } from 'write-excel-file/node';
import { TIERS } from '../../engine/narrate/line.ts';
import { REPORT_WORDS } from '../../protocol/report-words.ts';
import type { Counted, Report } from '../../protocol/reports.ts';

const COLUMN_WIDTH = 24;

/** Each text is written as a text cell, which Excel never takes for a formula, whatever it starts with. */
export function reportWorkbook(report: Report, language: keyof typeof REPORT_WORDS): Promise<Buffer> {
  const words = REPORT_WORDS[language];
  const sheet = (
    headings: string[],
    rows: Row[],
  ): { sheet: string; data: Row[]; columns: { width: number }[]; stickyRowsCount: number } => ({
    sheet: headings[0] ?? '',
    data: [headings.map((value) => ({ value, fontWeight: 'bold' as const })), ...rows],
    columns: headings.map(() => ({ width: COLUMN_WIDTH })),
    stickyRowsCount: 1,
  });
  const rowsOf = (counts: Counted[]): Row[] =>
    counts.map(({ id, title, count }) => [title?.[language] ?? id, count]);

  return writeExcelFile([
    sheet(
      [words.day, words.visits, words.finished, `${words.cost} (USD)`],
      report.days.map(({ day, visits, finished, costUsd }) => [
        { value: new Date(day), format: 'yyyy-mm-dd', align: 'left' },
        visits,
        finished,
        { value: costUsd, format: '0.0000' },
      ]),
    ),
    sheet([words.leftAt, words.visits], rowsOf(report.leftAt)),
    sheet([words.missions, words.visits], rowsOf(report.missions)),
    sheet([words.languages, words.visits], rowsOf(report.languages)),
    sheet(
      [words.tiers, words.sentences],
      TIERS.map((tier) => [words.tierNames[tier], report.tiers[tier]]),
    ),
    sheet(
      [words.waits, words.turns, `${words.median}, ms`, `${words.p95}, ms`],
      report.waits.map(({ stage, count, medianMs, p95Ms }) => [words.stages[stage], count, medianMs, p95Ms]),
    ),
  ]).toBuffer();
}
