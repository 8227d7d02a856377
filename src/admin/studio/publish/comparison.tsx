import { CircleCheck, LoaderCircle, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import type { QuickCheck, Reply, Shift } from '../../../protocol/quick-check.ts';
import { Failure } from '../../shell/failure.tsx';
import { useWords } from '../../shell/language.ts';
import { WORDS as STUDIO_WORDS } from '../words.ts';
import { WORDS } from './words.ts';

/** How the draft answers the test questions, as against what is published. */
export function Comparison({
  check,
  error,
}: {
  check: QuickCheck | undefined;
  error: Error | undefined;
}): ReactNode {
  const words = useWords(WORDS).comparison;
  const { refusals } = useWords(STUDIO_WORDS);
  if (error) return <Failure error={error} refusals={refusals} />;
  if (!check) {
    return (
      <p className="notice studio-verdict" role="status">
        <LoaderCircle className="studio-spin" aria-hidden />
        {words.running}
      </p>
    );
  }
  const { asked, passedBefore, passedAfter, worse, better } = check;
  return (
    <>
      <p className={`notice studio-verdict ${worse.length > 0 ? 'warn' : 'good'}`} role="status">
        {worse.length > 0 ? <TriangleAlert aria-hidden /> : <CircleCheck aria-hidden />}
        <span>
          <b>{worse.length > 0 ? words.worse(worse.length) : words.nothingWorse}</b>{' '}
          {words.passed(asked, passedBefore, passedAfter)}
        </span>
      </p>
      <Shifts shifts={worse} />
      {better.length > 0 && (
        <details>
          <summary>{words.better(better.length)}</summary>
          <Shifts shifts={better} />
        </details>
      )}
    </>
  );
}

function Shifts({ shifts }: { shifts: Shift[] }): ReactNode {
  const words = useWords(WORDS).comparison;
  const side = (name: string, { text, facts, misses }: Reply, language: string): ReactNode => (
    <div>
      <small>{[name, ...facts].join(' · ')}</small>
      <p lang={language}>{text}</p>
      {misses.map(({ kind, wanted }) => (
        <span key={kind + wanted} className="badge bad">
          {words.misses[kind](wanted)}
        </span>
      ))}
    </div>
  );
  return shifts.map(({ question, language, origin, before, after }) => (
    <div key={origin + question} className="studio-shift">
      <b lang={language}>{question}</b>
      {side(words.before, before, language)}
      {side(words.after, after, language)}
    </div>
  ));
}
