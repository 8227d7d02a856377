import { CircleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { causeIn, describeProblem, type Problem } from '../../content/problem.ts';
import { useLanguage, useWords } from '../shell/language.ts';
import { addressOf, covers } from './items.ts';
import { useDraft } from './use-draft.ts';
import { useTitleOf } from './use-title-of.ts';
import { WORDS } from './words.ts';

const MOST_SHOWN = 30;

interface Props {
  problems: Problem[];
  tone?: 'bad' | 'warn';
  onFollow?(): void;
  /** Beside a file's text, a fault leads to its line there. */
  onLine?(line: number): void;
}

/** Each fault leads to the form that holds it, or else to its line. */
export function ProblemList({ problems, tone = 'bad', onFollow, onLine }: Props): ReactNode {
  const words = useWords(WORDS);
  const language = useLanguage();
  const titleOf = useTitleOf();
  const { items, texts } = useDraft();
  const unique = [...new Map(problems.map((problem) => [describeProblem(problem), problem]))];
  if (unique.length === 0) return null;

  function placeOf({ path, line, keys }: Problem): ReactNode {
    const place = `${path.split('/').at(-1)}:${line}`;
    if (!texts.has(path)) return <b>{place}</b>;
    if (onLine) {
      return (
        <button type="button" onClick={() => onLine(line)}>
          {place}
        </button>
      );
    }
    const item = items.find((each) => each.path === path && covers(each, keys));
    return (
      <Link href={item ? addressOf(item) : `/files/${path}:${line}`} onClick={onFollow}>
        {item ? titleOf(item) : place}
      </Link>
    );
  }

  return (
    <ul className={`studio-problems notice ${tone}`}>
      {unique.slice(0, MOST_SHOWN).map(([key, problem]) => (
        <li key={key}>
          <CircleAlert aria-hidden />
          <span>
            {placeOf(problem)} {causeIn(problem, language)}
          </span>
        </li>
      ))}
      {unique.length > MOST_SHOWN && <li>{words.andMore(unique.length - MOST_SHOWN)}</li>}
    </ul>
  );
}
