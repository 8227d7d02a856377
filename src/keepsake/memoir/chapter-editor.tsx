import { type ReactNode, useState } from 'react';
import { type Chapter, LIMITS } from '../../protocol/keepsake-page.ts';
import { useWords } from '../language.ts';
import { useAction } from '../use-action.tsx';

interface EditorProps {
  chapter: Chapter;
  save(edit: Pick<Chapter, 'title' | 'text'>): Promise<void>;
  close(): void;
}

/** It stays open until the server has the words, so that a lost connection loses none. */
export function ChapterEditor({ chapter, save, close }: EditorProps): ReactNode {
  const words = useWords().editor;
  const [title, setTitle] = useState(chapter.title);
  const [text, setText] = useState(chapter.text);
  const { run, isBusy, alert } = useAction();
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        run(() => save({ title, text }).then(close));
      }}
    >
      <label>
        {words.title}
        <input
          value={title}
          onChange={(event) => setTitle(event.target.value)}
          required
          maxLength={LIMITS.titleChars}
          // biome-ignore lint/a11y/noAutofocus: the button that had the focus has just given way to this form
          autoFocus
        />
      </label>
      <label>
        {words.text}
        <textarea
          value={text}
          onChange={(event) => setText(event.target.value)}
          rows={14}
          required
          maxLength={LIMITS.chapterChars}
        />
      </label>
      {alert}
      <div className="buttons">
        <button type="button" onClick={close}>
          {words.cancel}
        </button>
        <button type="submit" className="main" aria-busy={isBusy}>
          {words.save}
        </button>
      </div>
    </form>
  );
}
