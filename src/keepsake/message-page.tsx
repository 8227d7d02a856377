import type { ReactNode } from 'react';
import type { Language } from '../content/schema/scalars.ts';
import { KEEPSAKE_PAGE_PATH } from '../protocol/keepsake-page.ts';
import { PlumBranch } from './ink/plum-branch.tsx';
import { useWords } from './language.ts';
import { Scroll } from './scroll.tsx';
import type { Words } from './words.ts';

type Message = keyof Words['messages'];

/** A page with nothing on it but the reason why. */
export function MessagePage({ message, language }: { message: Message; language?: Language }): ReactNode {
  return (
    <Scroll language={language}>
      <PlumBranch />
      <Said message={message} />
    </Scroll>
  );
}

function Said({ message }: { message: Message }): ReactNode {
  const { messages, codeForm } = useWords();
  return (
    <div className="message" role="status">
      <h1>{messages[message].title}</h1>
      <p>{messages[message].body}</p>
      {message === 'unknown' && <a href={KEEPSAKE_PAGE_PATH}>{codeForm.instead}</a>}
    </div>
  );
}
