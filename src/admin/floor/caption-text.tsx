import { EyeOff } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Language } from '../../content/schema/scalars.ts';
import type { Caption } from '../../protocol/floor-messages.ts';
import { useWords } from '../shell/language.ts';
import { WORDS } from './words.ts';

export function CaptionText({ caption, language }: { caption: Caption; language: Language }): ReactNode {
  const words = useWords(WORDS).caption;
  if (caption.text === null) {
    return (
      <span className="floor-hidden">
        <EyeOff aria-hidden /> {words[`${caption.by}Hidden`]}
      </span>
    );
  }
  return (
    <>
      {caption.by === 'visitor' && <b>{words.visitor}: </b>}
      <span lang={language}>{caption.text}</span>
    </>
  );
}
