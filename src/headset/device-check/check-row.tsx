import type { ReactNode } from 'react';
import type { Language } from '../../content/schema/scalars.ts';
import { type Check, FAULTS, FIGURES, type Finding, worstOf } from '../../protocol/device-report.ts';
import { formatFigure } from './format-figure.ts';
import type { CheckWords } from './words-en.ts';

interface Props {
  check: Check;
  finding: Finding | undefined;
  words: CheckWords;
  language: Language;
  children: ReactNode;
}

export function standingOf(finding: Finding | undefined): keyof CheckWords['standings'] {
  if (!finding) return 'unchecked';
  const worst = worstOf(finding.faults);
  return worst === 'ready' && finding.faults.length > 0 ? 'noted' : worst;
}

/** One check: how it stands, what was measured, and each fault with its remedy. */
export function CheckRow({ check, finding, words, language, children }: Props): ReactNode {
  const standing = standingOf(finding);
  const figures = FIGURES.flatMap((name) => {
    const value = finding?.figures[name];
    if (value === undefined || value === '') return [];
    if (typeof value === 'number') return { name, text: formatFigure(name, value, language) };
    return { name, text: typeof value === 'string' ? value : words[value ? 'yes' : 'no'] };
  });

  return (
    <li className="check-row" id={check} data-testid={`check-${check}`} data-standing={standing}>
      <h2>{words.checks[check].title}</h2>
      <p className="check-standing">{words.standings[standing]}</p>
      <div className="check-body">
        <p className="check-about">{words.checks[check].about}</p>
        {figures.length > 0 && (
          <dl>
            {figures.map(({ name, text }) => (
              <div key={name}>
                <dt>{words.figures[name]}</dt>
                <dd>{text}</dd>
              </div>
            ))}
          </dl>
        )}
        {finding?.faults.map((fault) => (
          <p
            key={fault}
            className="check-fault"
            data-fault={fault}
            data-standing={FAULTS[fault] === 'ready' ? 'noted' : FAULTS[fault]}
          >
            <strong>{words.faults[fault][0]}</strong> {words.faults[fault][1]}
          </p>
        ))}
        {children}
      </div>
    </li>
  );
}
