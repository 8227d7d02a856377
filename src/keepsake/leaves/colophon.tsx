import type { ReactNode } from 'react';
import type { KeepsakePage } from '../../protocol/keepsake-page.ts';
import { Confirm } from '../confirm.tsx';
import { useDate, useText, useWords } from '../language.ts';
import { oneFile } from '../one-file.ts';
import { useAction } from '../use-action.tsx';

/** Safari reads a download's address some time after the click. */
const DOWNLOAD_MS = 60_000;

async function save(fileName: string): Promise<void> {
  const href = URL.createObjectURL(await oneFile());
  Object.assign(document.createElement('a'), { href, download: fileName }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
}

/** The code for returning, the ways to keep the page or be rid of it, and the museum's label. */
export function Colophon({ page, erase }: { page: KeepsakePage; erase(): Promise<void> }): ReactNode {
  const words = useWords().colophon;
  const textOf = useText();
  const expiry = useDate(page.timeZone)(page.visits[0].expiresAtMs);
  const { run, isBusy, alert } = useAction();
  return (
    <section className="colophon">
      {/* The code opens the drafts and can delete everything, so it is on no copy that might be given away. */}
      <div data-live>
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
      </div>
      <p className="label">{textOf(page.host.label)}</p>
    </section>
  );
}
