import { Trash2, Undo2 } from 'lucide-react';
import { lazy, type ReactNode, Suspense, useEffect, useState } from 'react';
import { useLocation } from 'wouter';
import { ContentFile } from '../../../content/content-file.ts';
import { removeValue } from '../../../content/edit/edit-yaml.ts';
import { useLanguage, useWords } from '../../shell/language.ts';
import { covers, type Item, wordsIn } from '../items.ts';
import { ProblemList } from '../problem-list.tsx';
import { unsaved, useUnsaved } from '../unsaved.ts';
import { useDraft } from '../use-draft.ts';
import { useTitleOf } from '../use-title-of.ts';
import { WORDS } from '../words.ts';
import { ItemForm } from './item-form.tsx';

const YamlView = lazy(() => import('./yaml-view.tsx'));

interface Props {
  item: Item;
  /** The line of a file, or the key in a form, to bring into view. */
  spot: string;
}

/** One item, as a form or as its file's text. */
export function Editor({ item, spot }: Props): ReactNode {
  const words = useWords(WORDS);
  const language = useLanguage();
  const titleOf = useTitleOf();
  const [, navigate] = useLocation();
  const { texts, saved, findings } = useDraft();
  const { path, form } = item;
  const typed = useUnsaved().get(path);
  const [yamlLine, setYamlLine] = useState<number>();
  const text = texts.get(path) ?? '';
  const write = (next: string | null): void => unsaved.write(path, saved[path] ?? null, next);
  const flushed = (): string => unsaved.flush().get(path)?.text ?? text;
  const isYaml = !form || yamlLine !== undefined;
  const isRemovable = item.section === 'files' ? item.group !== '' : form !== undefined && !item.part;
  const here = [...findings.problems, ...findings.warnings].filter((problem) => problem.path === path);

  useEffect(() => {
    if (spot) document.querySelector(`[data-spot="${spot}"]`)?.scrollIntoView();
  }, [spot]);

  function showYaml(): void {
    setYamlLine(
      new ContentFile(path, flushed(), []).lineOf([
        ...(form?.keys ?? []),
        ...(form?.only?.slice(0, 1) ?? []),
      ]),
    );
  }

  function remove(): void {
    if (!window.confirm(words.editor.removeQuestion(item.id))) return;
    write(form ? removeValue(flushed(), form.keys) : null);
    navigate(`/${item.section}`);
  }

  return (
    <section className="studio-editor card" aria-label={words.editor.label}>
      <header className="row spread">
        <div>
          <small>
            {[wordsIn(item.group, language), item.part || !form ? '' : item.id].filter(Boolean).join(' · ')}
          </small>
          <h2>{titleOf(item)}</h2>
        </div>
        <div className="row">
          {typed && (
            <button type="button" className="quiet" onClick={() => unsaved.put(path, undefined)}>
              <Undo2 aria-hidden />
              {words.editor.revert}
            </button>
          )}
          {isRemovable && (
            <button
              type="button"
              className="quiet"
              aria-label={words.editor.remove}
              title={words.editor.remove}
              onClick={remove}
            >
              <Trash2 aria-hidden />
            </button>
          )}
          {form && (
            <div className="studio-switch-row">
              <button type="button" aria-pressed={!isYaml} onClick={() => setYamlLine(undefined)}>
                {words.editor.form}
              </button>
              <button type="button" aria-pressed={isYaml} onClick={showYaml}>
                YAML
              </button>
            </div>
          )}
        </div>
      </header>
      {typed?.fault && (
        <p className="notice bad" role="alert">
          {typed.fault[language]}
        </p>
      )}
      {isYaml ? (
        <>
          <Suspense fallback={<div className="studio-yaml" />}>
            <YamlView
              path={path}
              text={text}
              line={yamlLine ?? (Number(spot) || 1)}
              findings={findings}
              onChange={write}
            />
          </Suspense>
          <ProblemList problems={here} onLine={setYamlLine} />
        </>
      ) : (
        <div className="studio-form stack">
          <ItemForm item={item} form={form} />
          <ProblemList problems={here.filter(({ keys }) => !covers(item, keys))} />
        </div>
      )}
    </section>
  );
}
