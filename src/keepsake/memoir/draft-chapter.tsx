import { type ReactNode, useState } from 'react';
import { type Chapter, LIMITS } from '../../protocol/keepsake-page.ts';
import { Confirm } from '../confirm.tsx';
import { useWords } from '../language.ts';
import { Refused, type Sending } from '../request.ts';
import { useAction } from '../use-action.tsx';
import type { Change } from './change.ts';
import { ChapterEditor } from './chapter-editor.tsx';
import { ChapterText } from './chapter-text.tsx';

/** A chapter that only its visitor sees. It is in no print and no saved file. */
export function DraftChapter({ chapter, change }: { chapter: Chapter; change: Change }): ReactNode {
  const words = useWords().chapter;
  const [isEditing, setEditing] = useState(false);
  const { run, isBusy, alert } = useAction();
  const ask = (path: string, sending: Sending): Promise<void> =>
    change(`/chapters/${chapter.id}${path}`, sending);

  async function attach(file: File): Promise<void> {
    if (file.size > LIMITS.photoBytes) throw new Refused('too-large');
    await ask('/photo', { method: 'PUT', file });
  }

  return (
    <article className="chapter draft" aria-busy={isBusy} data-live>
      <p className="draft-mark">{words.draft}</p>
      {chapter.stage === 'new' ? (
        <>
          <h3 className="chapter-title" lang={chapter.language}>
            {chapter.title}
          </h3>
          <div className="buttons">
            <button
              type="button"
              id={`read-${chapter.id}`}
              className="main"
              onClick={() => run(() => ask('/read', { method: 'PUT' }))}
            >
              {words.read}
            </button>
          </div>
        </>
      ) : isEditing ? (
        <ChapterEditor
          chapter={chapter}
          save={(json) => ask('', { method: 'PUT', json })}
          close={() => setEditing(false)}
        />
      ) : (
        <>
          <ChapterText chapter={chapter} />
          <div className="buttons">
            <button type="button" onClick={() => setEditing(true)}>
              {words.edit}
            </button>
            {chapter.photo ? (
              <button type="button" onClick={() => run(() => ask('/photo', { method: 'DELETE' }))}>
                {words.removePhoto}
              </button>
            ) : (
              <label className="button">
                {words.addPhoto}
                <input
                  type="file"
                  accept="image/jpeg,image/png,image/webp"
                  onChange={({ target }) => {
                    const [file] = target.files ?? [];
                    if (file) run(() => attach(file));
                    target.value = '';
                  }}
                />
              </label>
            )}
            <button
              type="button"
              className="main"
              onClick={() => run(() => ask('/published', { method: 'PUT' }))}
            >
              {words.publish}
            </button>
          </div>
          <p className="note">{words.aboutPublishing}</p>
          <Confirm
            label={words.erase}
            warning={words.eraseWarning}
            act={() => ask('', { method: 'DELETE' })}
          />
        </>
      )}
      {alert}
    </article>
  );
}
