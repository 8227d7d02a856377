import { type ReactNode, type SubmitEvent, useState } from 'react';
import { PAIR_PATH } from '../../protocol/pairing.ts';
import './pair-form.css';
import type { CheckWords } from './words-en.ts';

type Trouble = keyof CheckWords['pair']['troubles'];

const TROUBLES: Partial<Record<number, Trouble>> = { 400: 'wrong', 429: 'tooOften' };

/** Trades the code that the staff page shows for a pairing, and opens the page again as a paired headset. */
export function PairForm({ words }: { words: CheckWords['pair'] }): ReactNode {
  const [code, setCode] = useState('');
  const [state, setState] = useState<Trouble | 'typing' | 'sending'>('typing');

  async function pair(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    setState('sending');
    const response = await fetch(PAIR_PATH, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify({ code }),
    }).catch(() => undefined);
    if (response?.ok) location.reload();
    else setState(TROUBLES[response?.status ?? 0] ?? 'noServer');
  }

  return (
    <form className="pair-form" onSubmit={pair}>
      <input
        aria-label={words.code}
        placeholder="000 000"
        inputMode="numeric"
        autoComplete="one-time-code"
        maxLength={12}
        required
        value={code}
        onChange={({ target }) => setCode(target.value)}
      />
      <button type="submit" disabled={state === 'sending'}>
        {words.send}
      </button>
      {state !== 'typing' && state !== 'sending' && (
        <p className="trouble" role="alert">
          {words.troubles[state]}
        </p>
      )}
    </form>
  );
}
