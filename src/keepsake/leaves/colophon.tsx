import type { ReactNode } from 'react';
import type { KeepsakePage } from '../../protocol/keepsake-page.ts';
import { Confirm } from '../confirm.tsx';
import { useDate, useWords } from '../language.ts';
import { oneFile } from '../one-file.ts';
import { useAction } from '../use-action.tsx';

/** Safari reads a download's address some time after the click. */
const DOWNLOAD_MS = 60_000;

async function save(fileName: string): Promise<void> {
  const href = URL.createObjectURL(await oneFile());
  Object.assign(document.createElement('a'), { href, download: fileName }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
}

/** The code opens the drafts and can delete everything, so this is on no copy that might be given away. */
export function Colophon({ page, erase }: { page: KeepsakePage; erase(): Promise<void> }): ReactNode {
  const words = useWords().colophon;
  const expiry = useDate(page.timeZone)(page.visits[0].expiresAtMs);
  const { run, isBusy, alert } = useAction();
  return (
    <section className="colophon" data-live>
      <h2>{words.title}</h2>
      <p className="code">{page.code}</p>
      <p>{words.returning}</p>
      <div className="buttons">
        <button
          type="button"
          className="main"
          aria-busy={isBusy}
          onClick={() => run(() => save(words.fileName))}
        >
          {words.save}
        </button>
        <button type="button" onClick={() => print()}>
          {words.print}
        </button>
      </div>
      {alert}
      <p className="note">{words.expiry(expiry)}</p>
      <Confirm label={words.erase} warning={words.eraseWarning} act={erase} />
    </section>
  );
}
