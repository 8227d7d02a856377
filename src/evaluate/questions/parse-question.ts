import { type Question, questionSchema } from '../../content/schema/evaluation.ts';

/** One row of a sheet or of JSON, whose values are all text. */
export function parseQuestion(written: unknown): Question | { fault: string } {
  const { data, error } = questionSchema.safeParse(written, {
    error: (issue) => (issue.input === undefined ? 'is missing' : undefined),
  });
  return (
    data ?? {
      fault: error.issues
        .map(({ path, message }) => `${String(path[0] ?? 'the row:')} ${message}`)
        .join('; '),
    }
  );
}
