import { access, constants, stat, writeFile } from 'node:fs/promises';
import { dirname, resolve } from 'node:path';
import { completeEvaluation } from '../../evaluate/complete-evaluation.ts';
import { evaluate, type Findings, type Stage } from '../../evaluate/evaluate.ts';
import { openInstruments } from '../../evaluate/open-instruments.ts';
import { ownEvaluation } from '../../evaluate/parse-evaluation.ts';
import { REPORT_WORDS } from '../../evaluate/report/words.ts';
import { METRICS, scoresOf } from '../../evaluate/scores-of.ts';
import { readContentFiles } from '../../models/content-folder.ts';
import { openRehearsal } from '../open-rehearsal.ts';
import { contentDirOf, modelsDirOf, UsageError, type VisitOptions } from '../options.ts';
import { printable, printJson } from '../print-notice.ts';
import { Progress } from '../progress.ts';
import { readEvaluation } from '../read-evaluation.ts';

interface EvalOptions extends VisitOptions {
  report: string;
  quick: boolean;
}

const STAGES: Record<Stage, string> = {
  questions: 'Asking the questions',
  visitors: 'Playing the visitors',
  tone: 'Reading her tone',
  claims: 'Planting contradictions',
  logic: 'Judging her replies',
  memory: 'Probing her memory',
};

/** A question that fails is a finding and no fault of the command, which still exits 0. */
export async function evaluateFile(path: string | undefined, options: EvalOptions): Promise<void> {
  const report = options.report === 'none' ? null : await writablePath(options.report);
  const rehearsal = await openRehearsal(options);
  const { pack } = rehearsal;
  const evaluation = completeEvaluation(pack, {
    ...ownEvaluation(pack, await readContentFiles(contentDirOf(options))),
    ...(path !== undefined && (await readEvaluation(pack, path))),
  });
  const modelsDir = modelsDirOf(options);
  const instruments = modelsDir ? openInstruments(modelsDir) : {};
  if (!instruments.infer && evaluation.questions.some(({ answer }) => answer)) {
    console.error(
      'An expected answer must be said word for word. `munan models --inference` lets its meaning count.',
    );
  }

  const progress = new Progress();
  const findings = await evaluate(rehearsal, evaluation, {
    ...instruments,
    isQuick: options.quick,
    onProgress: (stage, done, total) => progress.show(STAGES[stage], done, total),
  }).finally(() => progress.end());
  const passedOver = evaluation.questions.length - findings.questions.length;
  if (passedOver > 0)
    console.error(`Questions passed over, as they are not in "${options.lang}": ${passedOver}.`);

  if (report) {
    const { writeReport } = await import('../../evaluate/report/write-report.ts');
    const opensIn = (options.lang ?? pack.persona.languages[0]) === 'ko' ? 'ko' : 'en';
    await writeFile(report, await writeReport(findings, opensIn, new Date()));
  }
  if (options.json) printRows(findings, report);
  else printSummary(findings, report);
}

/** Looked at first, so that minutes of work are not lost to a mistyped folder. */
async function writablePath(given: string): Promise<string> {
  const path = resolve(given);
  const existing = await stat(path).catch(() => undefined);
  const isWritable = await access(existing ? path : dirname(path), constants.W_OK).then(
    () => !existing?.isDirectory(),
    () => false,
  );
  if (!isWritable)
    throw new UsageError(`The report cannot be written to ${path}. Give --report another file, or none.`);
  return path;
}

function printRows(findings: Findings, report: string | null): void {
  const { pack, tier, questions, visits } = findings;
  for (const { answer, misses } of questions) {
    const { text, lang, move, facts, reply } = answer;
    printJson({ type: 'question', text, lang, move, facts, reply, passed: misses.length === 0, misses });
  }
  for (const { visitor, language, said: _said, phases: _phases, mishaps, ...figures } of visits) {
    printJson({ type: 'visit', visitor: visitor.id, lang: language, ...figures, mishaps: mishaps.length });
  }
  const passed = questions.filter(({ misses }) => misses.length === 0).length;
  printJson({
    type: 'scores',
    ...scoresOf(findings),
    asked: questions.length,
    passed,
    tier,
    version: pack.version,
    report,
  });
}

function printSummary(findings: Findings, report: string | null): void {
  const words = REPORT_WORDS.en;
  const failed = findings.questions.filter(({ misses }) => misses.length > 0);
  for (const { answer, misses } of failed) {
    const causes = misses.map(({ kind, wanted }) => `  ✗ ${words.misses[kind](wanted)}`);
    console.log(`${[`> ${answer.text}`, answer.reply, ...causes].map(printable).join('\n')}\n`);
  }
  console.log(`${words.passedOf(findings.questions.length - failed.length, findings.questions.length)}.`);
  const scores = scoresOf(findings);
  for (const metric of findings.isQuick ? [] : METRICS) {
    const { name, asks } = words.metrics[metric];
    const result =
      scores[metric] === null ? `   –  ${words.needs[metric]}` : `${scores[metric].toFixed(2)}  ${asks}`;
    console.log(`${metric.toUpperCase()}  ${name.padEnd(13)} ${result}`);
  }
  if (report) console.log(`The report, with the lines behind each score: ${report}`);
}
