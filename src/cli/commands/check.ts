import type { Pack } from '../../content/pack.ts';
import { describeProblem, InputError, sortProblems } from '../../content/problem.ts';
import { findLeftovers } from '../../evaluate/review/find-leftovers.ts';
import { type Review, reviewContent } from '../../evaluate/review/review-content.ts';
import { readTemplateTexts } from '../../models/character-files.ts';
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
  if (problems.length === 0) {
    // Faults come first: among them, a list of what is yet to be written would be noise.
    const leftovers = review.pack
      ? findLeftovers(textsOf(review.pack, texts), await readTemplateTexts())
      : [];
    return { ...review, advice: sortProblems([...review.advice, ...leftovers]) };
  }
  const others = review.problems.filter(({ path }) => !unread.has(path));
  return { ...review, pack: undefined, problems: [...problems, ...others] };
}

/** Leaves out the other characters of the same folder, and their activities. */
function textsOf(pack: Pack, texts: Map<string, string>): Map<string, string> {
  const starts = [`personas/${pack.id}/`, ...pack.activities.map(({ id }) => `activities/${id}.`)];
  return new Map([...texts].filter(([path]) => starts.some((start) => path.startsWith(start))));
}
