import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { useWords } from '../shell/language.ts';
import { useTimeFormat } from '../shell/use-gallery-settings.ts';
import { ProblemList } from './problem-list.tsx';
import { useDraft } from './use-draft.ts';
import { WORDS } from './words.ts';

/** In the editor's place while nothing is open: how the work goes, and where the draft stands. */
export function Overview(): ReactNode {
  const words = useWords(WORDS).overview;
  const timeOf = useTimeFormat({ dateStyle: 'medium', timeStyle: 'short' });
  const { items, status, findings } = useDraft();
  const facts = items.filter(({ section, part }) => section === 'facts' && !part);
  const figures = [
    [words.facts, facts.length],
    [words.approved, facts.filter(({ form }) => form?.value.approved).length],
    [words.withdrawn, status.withdrawn.length],
    [words.lines, items.filter(({ section }) => section === 'lines').length],
  ];
  return (
    <section className="studio-editor card">
      <div className="studio-form stack studio-overview">
        <h2>{words.title}</h2>
        <ol className="studio-steps">
          {words.steps.map(([name, how]) => (
            <li key={name}>
              <b>{name}</b>
              {how}
            </li>
          ))}
        </ol>
        <dl className="studio-figures">
          {figures.map(([name, count]) => (
            <div key={name}>
              <dt>{name}</dt>
              <dd>{count}</dd>
            </div>
          ))}
        </dl>
        <ProblemList problems={findings.problems} />
        <ProblemList problems={findings.warnings} tone="warn" />
        {status.changes.length > 0 && <h3>{words.draft}</h3>}
        {status.changes.map(({ path, editors, atMs }) => (
          <p key={path} className="row spread">
            <Link href={`/files/${path}`}>{path}</Link>
            <small>{`${editors.join(', ')} · ${timeOf(atMs)}`}</small>
          </p>
        ))}
        <small>{words.running(status.version, status.folder)}</small>
      </div>
    </section>
  );
}
