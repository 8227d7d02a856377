import { type ReactNode, useState } from 'react';
import { useLocation } from 'wouter';
import { setValue } from '../../content/edit/edit-yaml.ts';
import { CONTENT_FORMAT, idSchema } from '../../content/schema/scalars.ts';
import { Dialog } from '../shell/dialog.tsx';
import { useWords } from '../shell/language.ts';
import { onSubmit } from '../shell/on-submit.ts';
import { unsaved } from './unsaved.ts';
import { useDraft } from './use-draft.ts';
import { WORDS } from './words.ts';

const FOLDERS = ['facts', 'lines', 'intents', 'activities'] as const;

export function NewFileDialog({ onClose }: { onClose(): void }): ReactNode {
  const { newFile: words, newFact } = useWords(WORDS);
  const [, navigate] = useLocation();
  const { texts, status } = useDraft();
  const [refusal, setRefusal] = useState('');

  const begin = onSubmit(({ folder, name }) => {
    const id = idSchema.safeParse(name?.trim().replace(/\s+/g, '-')).data;
    if (!id) return setRefusal(newFact.badId);
    const path = `${folder === 'activities' ? '' : `personas/${status.persona}/`}${folder}/${id}.yaml`;
    if (texts.has(path)) return setRefusal(words.taken);
    const blank = Object.fromEntries(status.languages.map((language) => [language, '']));
    const bodies: Partial<Record<string, object>> = {
      facts: { topic: { id, title: blank, subject: blank }, facts: [] },
      lines: { lines: {} },
      intents: { intents: [] },
      activities: { id, kind: '' },
    };
    unsaved.write(path, null, setValue('', [], { format: CONTENT_FORMAT, ...bodies[folder ?? ''] }));
    navigate(folder === 'facts' ? `/facts/topic/${id}` : `/files/${path}`);
    onClose();
  });

  return (
    <Dialog title={words.title} onClose={onClose}>
      <form className="stack" onSubmit={begin}>
        <label className="field">
          {words.holds}
          <select name="folder">
            {FOLDERS.map((folder) => (
              <option key={folder} value={folder}>
                {words.folders[folder]}
              </option>
            ))}
          </select>
        </label>
        <label className="field">
          {words.name}
          <input name="name" required autoComplete="off" autoCapitalize="off" />
          <small>{newFact.idHint}</small>
        </label>
        {refusal && (
          <p className="notice bad" role="alert">
            {refusal}
          </p>
        )}
        <button type="submit" className="primary">
          {newFact.begin}
        </button>
      </form>
    </Dialog>
  );
}
