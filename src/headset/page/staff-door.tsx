import type { ReactNode } from 'react';
import type { Language } from '../../content/schema/scalars.ts';
import { DEVICE_CHECK_PATH } from '../../protocol/device-report.ts';
import { PairForm } from '../device-check/pair-form.tsx';
import { CHECK_WORDS } from '../device-check/words.ts';
import { wasPaired } from '../offline/pairing.ts';
import { wordsIn } from '../words/words-in.ts';

/** Folded away from visitors: pairing, and the way to the device check. */
export function StaffDoor({ language }: { language: Language }): ReactNode {
  const words = wordsIn(CHECK_WORDS, language);
  return (
    <details className="staff-door" data-testid="staff-door">
      <summary>{words.forStaff}</summary>
      {!wasPaired() && (
        <>
          <p>{words.faults['not-paired'].join(' ')}</p>
          <PairForm words={words.pair} />
        </>
      )}
      <a href={`${DEVICE_CHECK_PATH}?lang=${language}`}>{words.title}</a>
    </details>
  );
}
