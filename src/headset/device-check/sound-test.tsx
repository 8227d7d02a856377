import { type ReactNode, useState } from 'react';
import type { Language } from '../../content/schema/scalars.ts';
import { DUPLEXES, type HearingSettings, TALK_MODES } from '../../engine/turns/hearing-settings.ts';
import { type CheckStep, runSoundCheck } from '../audio/run-sound-check.ts';
import { loadHearingSettings, saveHearingSettings, VOICE_DB_RANGE } from '../audio/stored-settings.ts';
import { openMicrophone } from '../page/open-microphone.ts';
import { findingOf } from './finding-of.ts';
import type { Findings } from './stored-findings.ts';
import type { TestProps } from './test-props.ts';

/** Measures the room, her echo and the wearer, and sets how this headset listens. */
export function SoundTest(props: TestProps & { language: Language }): ReactNode {
  const { station, isBusy, run } = props;
  const { pack, link } = station.exhibit;
  const words = props.words.sound;
  const [settings, setSettings] = useState(() => loadHearingSettings(localStorage));
  const [step, setStep] = useState<CheckStep>();

  function change(changes: Partial<HearingSettings>): void {
    const changed = { ...settings, ...changes };
    saveHearingSettings(localStorage, changed);
    setSettings(changed);
  }

  async function test(): Promise<Findings> {
    const microphone = await openMicrophone();
    if (!microphone) return { sound: findingOf({ 'no-microphone': true }) };
    const language = pack.persona.languages.includes(props.language)
      ? props.language
      : station.settings.language;
    try {
      const measured = await runSoundCheck({ pack, link, microphone, language, onStep: setStep });
      if (!measured) return { sound: findingOf({ 'voice-unheard': true }) };
      change(measured.settings);
      const { roomBelowDb, echoBelowDb } = measured;
      const faults = {
        'echo-unmeasured': echoBelowDb === undefined,
        'no-recogniser': link.status.connected && !link.status.hears,
      };
      return { sound: findingOf(faults, { roomBelowDb, echoBelowDb }) };
    } finally {
      for (const track of microphone.getTracks()) track.stop();
      setStep(undefined);
    }
  }

  function choice<Name extends 'duplex' | 'talk'>(
    name: Name,
    values: readonly HearingSettings[Name][],
    labels: Record<HearingSettings[Name] | 'label', string>,
  ): ReactNode {
    return (
      <fieldset>
        <legend>{labels.label}</legend>
        {values.map((value) => (
          <label key={value} className="check-option">
            <input
              type="radio"
              name={name}
              value={value}
              checked={settings[name] === value}
              onChange={() => change({ [name]: value })}
            />
            {labels[value]}
          </label>
        ))}
      </fieldset>
    );
  }

  return (
    <>
      <button type="button" disabled={isBusy} onClick={() => run(test)}>
        {words.measure}
      </button>
      <p className="check-step" role="status">
        {step && words.steps[step]}
      </p>
      <details>
        <summary>{words.settings}</summary>
        {choice('duplex', DUPLEXES, words.duplex)}
        {choice('talk', TALK_MODES, words.talk)}
        <label>
          {words.voiceDb}: {settings.voiceDb} dB
          <input
            type="range"
            min={VOICE_DB_RANGE.softest}
            max={VOICE_DB_RANGE.loudest}
            value={settings.voiceDb}
            onChange={({ target }) => change({ voiceDb: target.valueAsNumber })}
          />
        </label>
      </details>
    </>
  );
}
