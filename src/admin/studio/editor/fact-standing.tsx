import { BadgeCheck, Ban } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { YamlMap } from '../../../content/edit/yaml-value.ts';
import { switchSchema } from '../../../content/schema/scalars.ts';
import { STUDIO_PATH } from '../../../protocol/studio.ts';
import { send } from '../../shell/api.ts';
import { Dialog } from '../../shell/dialog.tsx';
import { Failure } from '../../shell/failure.tsx';
import { useWords } from '../../shell/language.ts';
import { useAction } from '../../shell/use-action.ts';
import { type Item, mapOf, wordsIn } from '../items.ts';
import { useUnsaved } from '../unsaved.ts';
import { refreshDraft, useDraft } from '../use-draft.ts';
import { WORDS } from '../words.ts';

interface Props {
  item: Item;
  fact: YamlMap;
  onChange(fact: YamlMap): void;
}

/** Who has approved a fact, and whether she may speak it. */
export function FactStanding({ item: { id, path }, fact, onChange }: Props): ReactNode {
  const { standing: words, refusals } = useWords(WORDS);
  const { status, saved } = useDraft();
  const isUnsaved = useUnsaved().has(path);
  const { run, isBusy, error } = useAction();
  const [isAsking, setIsAsking] = useState(false);
  const { withdrawn: mark, ...reinstated } = fact;
  const isMarked = switchSchema.safeParse(mark).data ?? false;
  const isSilenced = status.withdrawn.includes(id);
  const [by, on] = ['by', 'on'].map((key) => wordsIn(mapOf(fact.approved)[key], ''));
  const post = (route: string, body: object): Promise<boolean> =>
    run(() => send('POST', `${STUDIO_PATH}/${route}`, { fact: id, ...body }).finally(refreshDraft));

  return (
    <>
      <div className="row studio-standing">
        {by ? (
          <span className="badge good">
            <BadgeCheck aria-hidden />
            {words.approvedBy(by, on ?? '')}
          </span>
        ) : (
          <span className="badge">{words.notApproved}</span>
        )}
        {(isMarked || isSilenced) && (
          <span className="badge bad">{isMarked ? words.withdrawn : words.stillWithdrawn}</span>
        )}
        <span className="studio-gap" />
        {!by && (
          <button
            type="button"
            disabled={isUnsaved || isBusy}
            onClick={() => post('approve', { path, base: saved[path] })}
          >
            <BadgeCheck aria-hidden />
            {isUnsaved ? words.saveToApprove : words.approve}
          </button>
        )}
        {isMarked && (
          <button type="button" onClick={() => onChange(reinstated)}>
            {words.reinstate}
          </button>
        )}
        {!isMarked && !isSilenced && (
          <button type="button" disabled={isBusy} onClick={() => setIsAsking(true)}>
            <Ban aria-hidden />
            {words.withdraw}
          </button>
        )}
      </div>
      <Failure error={error} refusals={refusals} />
      {isAsking && (
        <Dialog title={words.withdrawTitle(id)} onClose={() => setIsAsking(false)}>
          <div className="stack">
            <p>{words.withdrawLead}</p>
            <button
              type="button"
              className="danger"
              disabled={isBusy}
              onClick={() => post('withdraw', {}).then(() => setIsAsking(false))}
            >
              {words.withdrawNow}
            </button>
          </div>
        </Dialog>
      )}
    </>
  );
}
