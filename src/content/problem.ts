import { faultOf } from './words.ts';

export interface Problem {
  path: string;
  /** Counts from 1. */
  line: number;
  cause: string;
  /** The same cause, for curators who read Korean. */
  korean?: string;
  /** The way to the value at fault, by which a form finds its field. */
  keys?: (string | number)[];
}

/** What is wrong, in each language that curators read. */
export interface Fault {
  en: string;
  ko: string;
}

export function problemAt(path: string, line: number, { en, ko }: Fault): Problem {
  return { path, line, cause: en, korean: ko };
}

export function causeIn({ cause, korean }: Problem, language: string): string {
  return language === 'ko' ? (korean ?? faultOf(cause).ko) : cause;
}

export function describeProblem({ path, line, cause }: Problem): string {
  return `${path}:${line}: ${cause}`;
}

export function sortProblems(problems: readonly Problem[]): Problem[] {
  return problems.toSorted((a, b) => a.path.localeCompare(b.path, 'en') || a.line - b.line);
}

/** Input that a person can mend. The message has one `path:line: cause` for each fault. */
export class InputError extends Error {
  readonly problems: Problem[];

  constructor(problems: Problem[]) {
    const sorted = sortProblems(problems);
    super(sorted.map(describeProblem).join('\n'));
    this.problems = sorted;
  }
}
