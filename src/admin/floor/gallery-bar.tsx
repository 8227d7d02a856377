import { Pause, Siren, Users } from 'lucide-react';
import type { ReactNode } from 'react';
import { COURT_PRESETS } from '../../content/schema/vocabulary.ts';
import { type GalleryChange, SHORT_VISIT_MINUTES } from '../../protocol/floor.ts';
import { Failure } from '../shell/failure.tsx';
import { useLanguage, useWords } from '../shell/language.ts';
import { useAction } from '../shell/use-action.ts';
import { activityName } from './activity-name.ts';
import type { Open } from './opening.ts';
import { changeGallery } from './orders.ts';
import { Tick } from './tick.tsx';
import type { Floor } from './use-floor.ts';
import { WORDS } from './words.ts';

/** What holds for every headset. */
export function GalleryBar({ floor: { gallery, cards }, open }: { floor: Floor; open: Open }): ReactNode {
  const words = useWords(WORDS).gallery;
  const language = useLanguage();
  const { run, error } = useAction();
  const change = (changes: GalleryChange): Promise<boolean> => run(() => changeGallery(changes));
  const { halt } = gallery;
  const unreached = cards.filter(({ connection }) => connection !== 'live').map(({ name }) => name);
  return (
    <>
      <div className="floor-gallery">
        <label>
          {words.visit}
          <select
            value={gallery.shortVisit ?? ''}
            onChange={({ target }) => change({ shortVisit: target.value || null })}
          >
            <option value="">{words.whole(gallery.wholeVisitMinutes)}</option>
            {gallery.activities.map(({ id }) => (
              <option key={id} value={id}>
                {words.short(SHORT_VISIT_MINUTES, activityName(gallery, id, language))}
              </option>
            ))}
          </select>
        </label>
        <label>
          {words.court}
          <select
            value={gallery.court}
            onChange={({ target }) => change({ court: COURT_PRESETS[target.selectedIndex] })}
          >
            {COURT_PRESETS.map((preset) => (
              <option key={preset} value={preset}>
                {words.courts[preset]}
              </option>
            ))}
          </select>
        </label>
        <Tick isOn={gallery.scriptOnly} onChange={(scriptOnly) => change({ scriptOnly })}>
          {words.scriptOnly}
        </Tick>
        <div className="row">
          <button type="button" onClick={() => open({ dialog: 'group' })}>
            <Users aria-hidden />
            {words.group}
          </button>
          <button type="button" disabled={halt !== 'none'} onClick={() => change({ halt: 'pause' })}>
            <Pause aria-hidden />
            {words.pauseAll}
          </button>
          <button type="button" className="danger" onClick={() => open({ dialog: 'evacuation' })}>
            <Siren aria-hidden />
            {words.evacuate}
          </button>
        </div>
      </div>
      <Failure error={error} />
      {halt !== 'none' && (
        <div className="floor-banner" data-halt={halt} role="alert">
          <p>
            {halt === 'pause' ? words.paused : words.evacuating}
            {unreached.length > 0 && <span>{words.unreached(unreached.join(', '))}</span>}
          </p>
          <button type="button" onClick={() => change({ halt: 'none' })}>
            {halt === 'pause' ? words.resumeAll : words.allClear}
          </button>
        </div>
      )}
      {gallery.holdsForGroup && (
        <div className="floor-banner">
          <p>{words.holding}</p>
          <button type="button" onClick={() => change({ holdsForGroup: false })}>
            {words.stopHolding}
          </button>
        </div>
      )}
    </>
  );
}
