import { Languages } from 'lucide-react';
import type { ReactNode } from 'react';
import { setLanguage, useLanguage, useWords } from './language.ts';
import { WORDS } from './words.ts';

export function LanguageButton(): ReactNode {
  const other = useLanguage() === 'ko' ? 'en' : 'ko';
  return (
    <button type="button" className="quiet" lang={other} onClick={() => setLanguage(other)}>
      <Languages aria-hidden />
      {useWords(WORDS).otherLanguage}
    </button>
  );
}
