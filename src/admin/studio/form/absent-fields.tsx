import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { useWords } from '../../shell/language.ts';
import { WORDS } from './words.ts';

const MOST_BUTTONS = 8;

interface Props {
  names: [key: string, label: string][];
  onOpen(key: string): void;
}

/** The optional fields that a map does not have yet. */
export function AbsentFields({ names, onOpen }: Props): ReactNode {
  const { more } = useWords(WORDS);
  if (names.length === 0) return null;
  const buttons = (
    <div className="row studio-more">
      {names.map(([key, label]) => (
        <button key={key} type="button" className="quiet" onClick={() => onOpen(key)}>
          <Plus aria-hidden />
          {label}
        </button>
      ))}
    </div>
  );
  if (names.length <= MOST_BUTTONS) return buttons;
  return (
    <details>
      <summary className="muted">{more}</summary>
      {buttons}
    </details>
  );
}
