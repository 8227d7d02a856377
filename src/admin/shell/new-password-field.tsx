import type { ReactNode } from 'react';
import { SHORTEST_PASSWORD } from '../../protocol/accounts.ts';
import { useWords } from './language.ts';
import { WORDS } from './words.ts';

export function NewPasswordField({ label }: { label?: string }): ReactNode {
  const words = useWords(WORDS).login;
  return (
    <label className="field">
      {label ?? words.password}
      <input
        name="password"
        type="password"
        required
        minLength={SHORTEST_PASSWORD}
        autoComplete="new-password"
      />
      <small>{words.passwordHint}</small>
    </label>
  );
}
