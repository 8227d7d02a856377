import { type ReactNode, useState } from 'react';
import { type GallerySettings, gallerySettingsSchema } from '../../protocol/gallery-settings.ts';
import { send } from '../shell/api.ts';
import { Failure } from '../shell/failure.tsx';
import { useWords } from '../shell/language.ts';
import { onSubmit } from '../shell/on-submit.ts';
import { useAction } from '../shell/use-action.ts';
import { useGallerySettings } from '../shell/use-gallery-settings.ts';
import { WORDS } from './words.ts';

const PERIODS = ['linesDays', 'visitDays', 'auditDays'] as const;

export function GalleryForm(): ReactNode {
  const { gallery: words, save, saved } = useWords(WORDS);
  const { data: settings, mutate } = useGallerySettings();
  const { run, isBusy, error } = useAction();
  const [isSaved, setSaved] = useState(false);
  if (!settings) return null;

  const submit = onSubmit(async (fields) => {
    const changes: Partial<GallerySettings> = {
      timeZone: fields.timeZone,
      dailyCapUsd: fields.dailyCapUsd ? Number(fields.dailyCapUsd) : null,
      keepsakeOrigin: fields.keepsakeOrigin || null,
      ...Object.fromEntries(PERIODS.map((period) => [period, Number(fields[period])])),
    };
    setSaved(await run(() => mutate(send<GallerySettings>('PATCH', '/api/admin/settings', changes))));
  });
  return (
    <form className="card stack" onSubmit={submit} onChange={() => setSaved(false)}>
      <div className="setup-fields">
        <label className="field">
          {words.timeZone}
          <select name="timeZone" defaultValue={settings.timeZone}>
            {[...new Set([settings.timeZone, ...Intl.supportedValuesOf('timeZone')])].map((zone) => (
              <option key={zone}>{zone}</option>
            ))}
          </select>
          <small>{words.timeZoneHint}</small>
        </label>
        <label className="field">
          {words.dailyCapUsd}
          <input
            name="dailyCapUsd"
            type="number"
            min={0}
            step="any"
            defaultValue={settings.dailyCapUsd ?? ''}
          />
          <small>{words.dailyCapUsdHint}</small>
        </label>
        <label className="field">
          {words.keepsakeOrigin}
          <input
            name="keepsakeOrigin"
            type="url"
            placeholder="https://"
            defaultValue={settings.keepsakeOrigin ?? ''}
          />
          <small>{words.keepsakeOriginHint}</small>
        </label>
      </div>
      <h2>{words.retention}</h2>
      <div className="setup-fields">
        {PERIODS.map((period) => {
          const { minValue, maxValue } = gallerySettingsSchema.shape[period];
          return (
            <label key={period} className="field">
              {words[period]}
              <input
                name={period}
                type="number"
                required
                min={minValue ?? undefined}
                max={maxValue ?? undefined}
                defaultValue={settings[period]}
              />
            </label>
          );
        })}
      </div>
      <p className="notice warn">{words.retentionHint}</p>
      <Failure error={error} refusals={words.refusals} />
      <div className="row">
        <button type="submit" className="primary" disabled={isBusy}>
          {save}
        </button>
        <output>{isSaved && saved}</output>
      </div>
    </form>
  );
}
