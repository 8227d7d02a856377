import { Siren } from 'lucide-react';
import type { ReactNode } from 'react';
import { nameOfLanguage } from '../../content/name-of-language.ts';
import type { FloorGallery } from '../../protocol/floor.ts';
import { FLOOR_LIMITS } from '../../protocol/floor-messages.ts';
import { Dialog } from '../shell/dialog.tsx';
import { Failure } from '../shell/failure.tsx';
import { useWords } from '../shell/language.ts';
import { onSubmit } from '../shell/on-submit.ts';
import { useAction } from '../shell/use-action.ts';
import { changeGallery } from './orders.ts';
import { WORDS } from './words.ts';

/** Two presses, and nothing that must be typed. Directions from the last time or drill are kept. */
export function EvacuationDialog({
  gallery,
  onClose,
}: {
  gallery: FloorGallery;
  onClose(): void;
}): ReactNode {
  const words = useWords(WORDS).evacuation;
  const { run, error } = useAction();
  const submit = onSubmit((fields) => {
    const directions = Object.fromEntries(gallery.languages.map((each) => [each, fields[each] ?? '']));
    return run(() => changeGallery({ halt: 'evacuate', directions }).then(onClose));
  });
  return (
    <Dialog title={words.title} className="floor-dialog" onClose={onClose}>
      <form className="stack" onSubmit={submit}>
        <p>{words.lead}</p>
        <button type="submit" className="danger floor-evacuate">
          <Siren aria-hidden />
          {words.confirm}
        </button>
        <Failure error={error} />
        {gallery.languages.map((language) => (
          <label key={language} className="field">
            {words.directions(nameOfLanguage(language))}
            <input
              name={language}
              lang={language}
              maxLength={FLOOR_LIMITS.textLength}
              defaultValue={gallery.directions[language]}
            />
          </label>
        ))}
      </form>
    </Dialog>
  );
}
