import { type ReactNode, useState } from 'react';
import { useLocation } from 'wouter';
import { insertValue } from '../../content/edit/edit-yaml.ts';
import { idSchema } from '../../content/schema/scalars.ts';
import { Dialog } from '../shell/dialog.tsx';
import { useLanguage, useWords } from '../shell/language.ts';
import { onSubmit } from '../shell/on-submit.ts';
import type { FactSeed } from './fact-seed.ts';
import { wordsIn } from './items.ts';
import { unsaved } from './unsaved.ts';
import { useDraft } from './use-draft.ts';
import { WORDS } from './words.ts';

interface Props {
  seed: FactSeed | undefined;
  /** The file that is open, whose topic is proposed. */
  path: string | undefined;
  onClose(): void;
}

export function NewFactDialog({ seed, path: openPath, onClose }: Props): ReactNode {
  const words = useWords(WORDS).newFact;
  const language = useLanguage();
  const [, navigate] = useLocation();
  const { items, texts, saved, status } = useDraft();
  const [refusal, setRefusal] = useState('');
  const facts = items.filter(({ section }) => section === 'facts');
  const proposed = facts.find(({ id, path }) => (seed ? id === seed.near : path === openPath))?.path;

  const begin = onSubmit(({ path = '', id: typed }) => {
    const id = idSchema.safeParse(typed?.trim().replace(/\s+/g, '-')).data;
    if (!id) return setRefusal(words.badId);
    if (facts.some((fact) => fact.id === id)) return setRefusal(words.takenId);
    const each = (valueIn: (language: string) => unknown): object =>
      Object.fromEntries(status.languages.map((code) => [code, valueIn(code)]));
    const fact = {
      id,
      asks: each((code) => (code === seed?.language ? [seed.question] : [])),
      terms: each(() => []),
      answer: { adult: each(() => '') },
    };
    const earlier = unsaved.flush().get(path);
    const text = insertValue(earlier?.text ?? texts.get(path) ?? '', ['facts', facts.length], fact);
    const answers = [...(earlier?.answers ?? []), ...(seed ? [{ items: seed.items, fact: id }] : [])];
    unsaved.write(path, saved[path] ?? null, text, { answers });
    navigate(`/facts/${id}`);
    onClose();
  });

  return (
    <Dialog title={words.title} onClose={onClose}>
      <form className="stack" onSubmit={begin}>
        {seed && (
          <blockquote className="studio-quote" lang={seed.language}>
            {seed.question}
          </blockquote>
        )}
        <label className="field">
          {words.topic}
          <select name="path" defaultValue={proposed} required>
            {facts
              .filter(({ part }) => part === 'topic')
              .map(({ path, group }) => (
                <option key={path} value={path}>
                  {wordsIn(group, language)}
                </option>
              ))}
          </select>
        </label>
        <label className="field">
          {words.id}
          <input name="id" required autoComplete="off" autoCapitalize="off" />
          <small>{words.idHint}</small>
        </label>
        {refusal && (
          <p className="notice bad" role="alert">
            {refusal}
          </p>
        )}
        <button type="submit" className="primary">
          {words.begin}
        </button>
      </form>
    </Dialog>
  );
}
