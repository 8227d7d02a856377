import { type ReactNode, use, useEffect } from 'react';
import type { Language } from '../content/schema/scalars.ts';
import { InkFilters } from './ink/ink-filters.tsx';
import { ChosenLanguage, ShownLanguage } from './language.ts';
import { WORDS } from './words.ts';

interface ScrollProps {
  /** The page is in this language until the reader chooses. Default: the browser's. */
  language?: Language | undefined;
  children: ReactNode;
}

/** The silk mount and the paper that every page is set on. */
export function Scroll({ language = navigator.language, children }: ScrollProps): ReactNode {
  const [chosen, choose] = use(ChosenLanguage);
  const shown = chosen ?? (language.startsWith('ko') ? 'ko' : 'en');
  const other = shown === 'ko' ? 'en' : 'ko';
  useEffect(() => {
    document.documentElement.lang = shown;
    document.title = WORDS[shown].pageTitle;
  }, [shown]);

  return (
    <ShownLanguage value={shown}>
      <div className="scroll">
        <header className="mount" data-live>
          <button type="button" className="language" lang={other} onClick={() => choose(other)}>
            {WORDS[other].languageName}
          </button>
        </header>
        <main className="paper">{children}</main>
      </div>
      <InkFilters />
    </ShownLanguage>
  );
}
