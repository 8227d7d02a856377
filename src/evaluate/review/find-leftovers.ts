import { type Problem, problemAt } from '../../content/problem.ts';

/** Ends each line of the template that suits no other character. */
const MARK = '# REWRITE';

/** One piece of advice for each file that still holds such lines as they came. */
export function findLeftovers(texts: ReadonlyMap<string, string>, templateTexts: string[]): Problem[] {
  const marked = new Set(templateTexts.flatMap(linesOf).filter((line) => line.endsWith(MARK)));
  return [...texts].flatMap(([path, text]) => {
    if (!text.includes(MARK)) return [];
    const numbers = linesOf(text).flatMap((line, index) => (marked.has(line) ? index + 1 : []));
    const [first] = numbers;
    if (first === undefined) return [];
    const list = numbers.join(', ');
    return problemAt(path, first, {
      en: `the template's words are still on ${numbers.length > 1 ? 'lines' : 'line'} ${list}; rewrite them, or delete "${MARK}" to keep them`,
      ko: `${list}번째 줄에 본보기의 글이 그대로 있습니다. 고쳐 쓰거나, 그대로 두려면 "${MARK}"를 지워 주세요`,
    });
  });
}

function linesOf(text: string): string[] {
  return text.split(/\r\n?|\n/).map((line) => line.trim().normalize());
}
