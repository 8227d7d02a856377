import { type ReactNode, useState } from 'react';
import { PlumBranch } from './ink/plum-branch.tsx';
import { useWords } from './language.ts';
import { request } from './request.ts';
import { Scroll } from './scroll.tsx';
import { useAction } from './use-action.tsx';

/** Opens a keepsake for someone who has its code and not its link. */
export function CodeForm(): ReactNode {
  return (
    <Scroll>
      <PlumBranch />
      <Form />
    </Scroll>
  );
}

function Form(): ReactNode {
  const words = useWords().codeForm;
  const [code, setCode] = useState('');
  const { run, isBusy, alert } = useAction();
  async function open(): Promise<void> {
    location.hash = (
      await request<{ secret: string }>('/open', null, { method: 'POST', json: { code } })
    ).secret;
  }
  return (
    <form className="message" action={() => run(open)}>
      <h1>{words.title}</h1>
      <label htmlFor="code">{words.label}</label>
      <input
        id="code"
        className="code"
        value={code}
        onChange={(event) => setCode(event.target.value)}
        required
        maxLength={24}
        autoCapitalize="characters"
        autoComplete="off"
        autoCorrect="off"
        spellCheck={false}
      />
      {alert}
      <button type="submit" className="main" aria-busy={isBusy}>
        {words.open}
      </button>
    </form>
  );
}
