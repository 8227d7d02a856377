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
}

/** Each fault leads to the form that holds it, or else to its line. */
export function ProblemList({ problems, tone = 'bad', onFollow }: Props): ReactNode {
  const words = useWords(WORDS);
  const language = useLanguage();
  const titleOf = useTitleOf();
  const { items, texts } = useDraft();
  const unique = [...new Map(problems.map((problem) => [describeProblem(problem), problem]))];
  if (unique.length === 0) return null;
  return (
    <ul className={`studio-problems notice ${tone}`}>
      {unique.slice(0, MOST_SHOWN).map(([key, problem]) => {
        const { path, line, keys } = problem;
        const item = items.find((each) => each.path === path && covers(each, keys));
        const place = `${path.split('/').at(-1)}:${line}`;
        return (
          <li key={key}>
            <CircleAlert aria-hidden />
            <span>
              {texts.has(path) ? (
                <Link href={item ? addressOf(item) : `/files/${path}:${line}`} onClick={onFollow}>
                  {item ? titleOf(item) : place}
                </Link>
              ) : (
                <b>{place}</b>
              )}{' '}
              {causeIn(problem, language)}
            </span>
          </li>
        );
      })}
      {unique.length > MOST_SHOWN && <li>{words.andMore(unique.length - MOST_SHOWN)}</li>}
    </ul>
  );
}
