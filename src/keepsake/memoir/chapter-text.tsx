import type { ReactNode } from 'react';
import type { SharedChapter } from '../../protocol/keepsake-page.ts';
import { useWords } from '../language.ts';

interface ChapterTextProps {
  chapter: SharedChapter;
  Heading?: 'h1' | 'h3';
}

/** A chapter as it is read. The label of who wrote it goes wherever it does. */
export function ChapterText({ chapter, Heading = 'h3' }: ChapterTextProps): ReactNode {
  const words = useWords().chapter;
  const { title, text, photo, language, isByModel, isEdited } = chapter;
  return (
    <>
      <Heading className="chapter-title" lang={language}>
        {title}
      </Heading>
      {photo && <img src={photo} alt={words.photo} />}
      <p className="chapter-text" lang={language}>
        {text}
      </p>
      <p className="note">{isByModel ? words[isEdited ? 'byModelEdited' : 'byModel'] : words.byVisitor}</p>
    </>
  );
}
