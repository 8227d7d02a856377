import { type ReactNode, useState } from 'react';
import type { Language } from '../../content/schema/scalars.ts';
import { LIMITS } from '../../protocol/keepsake-page.ts';
import { useWords } from '../language.ts';
import { useAction } from '../use-action.tsx';
import type { Change } from './change.ts';

interface StoryFormProps {
  hasModel: boolean;
  language: Language;
  change: Change;
}

/** For a memory that came to mind on the way home. */
export function StoryForm({ hasModel, language, change }: StoryFormProps): ReactNode {
  const words = useWords().storyForm;
  const [text, setText] = useState('');
  const [maySend, setMaySend] = useState(false);
  const { run, isBusy, alert } = useAction();
  async function add(): Promise<void> {
    await change('/stories', { method: 'POST', json: { text, language, maySend } });
    setText('');
    setMaySend(false);
  }
  return (
    <details data-live>
      <summary>{words.title}</summary>
      <form
        onSubmit={(event) => {
          event.preventDefault();
          run(add);
        }}
      >
        <label>
          {words.label}
          <textarea
            value={text}
            onChange={(event) => setText(event.target.value)}
            rows={5}
            required
            maxLength={LIMITS.storyChars}
          />
        </label>
        {hasModel && (
          <label className="tick">
            <input type="checkbox" checked={maySend} onChange={(event) => setMaySend(event.target.checked)} />
            {words.maySend}
          </label>
        )}
        {alert}
        <div className="buttons">
          <button type="submit" aria-busy={isBusy}>
            {words.add}
          </button>
        </div>
      </form>
    </details>
  );
}
