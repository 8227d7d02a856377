// biome-ignore-all lint/suspicious/noArrayIndexKey: lines and words have no identity but their place
import { type ReactNode, useMemo } from 'react';
import type { FileChange } from '../../../protocol/studio.ts';
import { useWords } from '../../shell/language.ts';
import { hunksOf } from './hunks-of.ts';
import { WORDS } from './words.ts';

const TAGS = { ' ': 'div', '+': 'ins', '-': 'del' } as const;

/** `children` stand beside the file's name. */
export function FileDiff({
  path,
  before,
  after,
  children,
}: FileChange & { children?: ReactNode }): ReactNode {
  const words = useWords(WORDS).diff;
  const hunks = useMemo(() => hunksOf(before ?? '', after ?? ''), [before, after]);
  return (
    <div className="studio-diff">
      <div className="row studio-diff-head">
        <b>{path.replace(/^personas\/[^/]+\//, '')}</b>
        {before === null && <span className="badge good">{words.added}</span>}
        {after === null && <span className="badge bad">{words.removed}</span>}
        <span className="studio-gap" />
        {children}
      </div>
      {hunks.map(({ line, within, lines }) => (
        <div key={line} className="studio-hunk">
          <small>{[within, words.line(line)].filter(Boolean).join(' · ')}</small>
          {lines.map(({ sign, pieces }, index) => {
            const Tag = TAGS[sign];
            return (
              <Tag key={index}>
                {pieces.map(({ text, isChanged }, at) => (isChanged ? <mark key={at}>{text}</mark> : text))}
              </Tag>
            );
          })}
        </div>
      ))}
    </div>
  );
}
