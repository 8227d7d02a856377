import { describeProblem, InputError } from '../../content/problem.ts';
import { type Review, reviewContent } from '../../evaluate/review/review-content.ts';
import { holdingsOf, listContentFiles } from '../../models/content-folder.ts';
import { type ContentOptions, contentDirOf } from '../options.ts';
import { printJson } from '../print-notice.ts';

export async function check(options: ContentOptions): Promise<void> {
  const { pack, problems, warnings, advice } = await reviewFolder(contentDirOf(options), options.persona);
  for (const each of advice) console.error(describeProblem({ ...each, cause: `advice: ${each.cause}` }));
  if (pack && warnings.length === 0) {
    const { version, facts, lines, activities } = pack;
    const counts = { facts: facts.length, lines: Object.keys(lines).length, activities: activities.length };
    printJson({ ok: true, version, ...counts, ...(options.json && advice.length > 0 && { advice }) });
    return;
  }
  const error = new InputError([...problems, ...warnings]);
  if (options.json) printJson({ ok: false, loads: pack !== undefined, problems: error.problems, advice });
  throw error;
}

/** A file that cannot be read is one problem among the others, and what depends on it is not blamed. */
async function reviewFolder(contentDir: string, persona: string | undefined): Promise<Review> {
  const [{ texts, problems }, holdings] = await Promise.all([
    listContentFiles(contentDir),
    holdingsOf(contentDir),
  ]);
  if (texts.size === 0 && problems.length > 0) return { problems, warnings: [], advice: [] };
  const unread = new Set(problems.map(({ path }) => path));
  const blanks = [...unread].map((path): [string, string] => [path, '']);
  const review = reviewContent(new Map([...texts, ...blanks]), { persona, holdings });
  if (problems.length === 0) return review;
  const others = review.problems.filter(({ path }) => !unread.has(path));
  return { ...review, pack: undefined, problems: [...problems, ...others] };
}
