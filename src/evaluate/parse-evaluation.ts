import { checkTranslations } from '../content/checks/check-translations.ts';
import { ContentFile } from '../content/content-file.ts';
import type { Pack } from '../content/pack.ts';
import { InputError, type Problem } from '../content/problem.ts';
import { YAML_ENDING } from '../content/read-files.ts';
import { type EvaluationFile, evaluationFileSchema } from '../content/schema/evaluation.ts';

const bareQuestionsSchema = evaluationFileSchema.shape.questions.transform((questions) => ({ questions }));

/** A file may be a bare list of questions. Throws an `InputError` with every fault. */
export function parseEvaluation(pack: Pack, path: string, text: string): EvaluationFile {
  const problems: Problem[] = [];
  const file = new ContentFile(path, text, problems);
  const evaluation = Array.isArray(file.raw)
    ? file.parse(bareQuestionsSchema)
    : file.parse(evaluationFileSchema);
  checkTranslations(file, pack.persona.languages);
  if (!evaluation || problems.length > 0) throw new InputError(problems);
  return evaluation;
}

/** The evaluation file in her folder, which is empty if she has none. */
export function ownEvaluation(pack: Pack, texts: ReadonlyMap<string, string>): EvaluationFile {
  const name = `personas/${pack.id}/evaluation`.toLowerCase();
  const own = [...texts].find(([path]) => path.replace(YAML_ENDING, '').toLowerCase() === name);
  return own ? parseEvaluation(pack, ...own) : {};
}
