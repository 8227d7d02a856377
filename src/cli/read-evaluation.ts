import { extname } from 'node:path';
import type { Pack } from '../content/pack.ts';
import { EVALUATION_LIMITS, type EvaluationFile, type Question } from '../content/schema/evaluation.ts';
import { parseEvaluation } from '../evaluate/parse-evaluation.ts';
import { parseQuestion } from '../evaluate/questions/parse-question.ts';
import { readQuestionSheet } from '../evaluate/questions/read-question-sheet.ts';
import { fileError } from '../models/file-error.ts';
import { readBytes } from './read-bytes.ts';
import { type InputLine, parseJson, readLines, whyUnread } from './read-lines.ts';

const YAML_ENDINGS = ['.yaml', '.yml', '.json'];
const SHEET_ENDINGS = ['.csv', '.tsv', '.xlsx', '.xls'];

/** By its ending: a YAML file like her own, a sheet of questions, or else a question a line. */
export async function readEvaluation(pack: Pack, path: string): Promise<EvaluationFile> {
  const ending = extname(path).toLowerCase();
  if (YAML_ENDINGS.includes(ending)) return parseEvaluation(pack, path, await readText(path));
  const questions = SHEET_ENDINGS.includes(ending)
    ? await readQuestionSheet(await readBytes(path), path)
    : await readQuestionLines(path);
  if (questions.length === 0) throw fileError(path, 'the file holds no question');
  if (questions.length > EVALUATION_LIMITS.questions) {
    throw fileError(path, `the file is over the limit of ${EVALUATION_LIMITS.questions} questions`);
  }
  return { questions };
}

async function readText(path: string): Promise<string> {
  const bytes = await readBytes(path);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch (error) {
    throw fileError(path, whyUnread(error));
  }
}

async function readQuestionLines(path: string): Promise<Question[]> {
  const questions: Question[] = [];
  for await (const line of readLines(path)) {
    const parsed = parseQuestion(rowOf(line, /\.(jsonl|ndjson)$/i.test(path)));
    if ('fault' in parsed) throw line.fault(parsed.fault);
    if (questions.push(parsed) > EVALUATION_LIMITS.questions) break;
  }
  return questions;
}

/** Plain words, or JSON with `text` as `munan ask` takes it, and any of a question's other keys. */
function rowOf(line: InputLine, isJson: boolean): unknown {
  if (/^(questions|format):|^- +(\{ *)?ask:/.test(line.text))
    throw line.fault('this is YAML; give it as a file ending in .yaml');
  if (line.text.includes('\t'))
    throw line.fault('the line has columns; give it as a file ending in .tsv, with headings');
  if (!isJson && !/^\{\s*"/.test(line.text)) return { ask: line.text };
  if (!line.text.startsWith('{')) throw line.fault('each line must be one JSON object, such as {"text":"…"}');
  const { text, lang: _lang, id: _id, note: _note, ...rest } = parseJson(line) as Record<string, unknown>;
  const entries = Object.entries({ ask: text, ...rest });
  return Object.fromEntries(
    entries.map(([key, value]) => [
      key,
      typeof value === 'object' || value === undefined ? value : String(value),
    ]),
  );
}
