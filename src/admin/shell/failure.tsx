import type { ReactNode } from 'react';
import { ApiError } from './api.ts';
import { useWords } from './language.ts';
import { WORDS } from './words.ts';

interface Props {
  error: Error | undefined;
  /** A page's own words for its refusals, by their codes. */
  refusals?: Partial<Record<string, string>>;
}

/** What went wrong, in the page's language. Nothing, if nothing did. */
export function Failure({ error, refusals }: Props): ReactNode {
  const usual: Partial<Record<string, string>> = useWords(WORDS).refusals;
  if (!error) return null;
  const code = (error instanceof ApiError && error.body.code) || '';
  return (
    <p className="notice bad" role="alert">
      {refusals?.[code] ?? usual[code] ?? error.message}
    </p>
  );
}
