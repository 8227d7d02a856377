import { ArrowUp, LoaderCircle, Play, Volume2, VolumeOff } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import {
  REHEARSAL_PATH,
  type RehearsalAct,
  type RehearsalOptions,
  type RehearsalStart,
} from '../../../protocol/studio-rehearsal.ts';
import { useApi } from '../../shell/api.ts';
import { Failure } from '../../shell/failure.tsx';
import { useLanguage, useWords } from '../../shell/language.ts';
import { onSubmit } from '../../shell/on-submit.ts';
import { WORDS as FORM_WORDS } from '../form/words.ts';
import { type Item, wordsIn } from '../items.ts';
import { useDraft } from '../use-draft.ts';
import { WORDS as STUDIO_WORDS } from '../words.ts';
import { linesOf } from './speech-entry.tsx';
import { StartSettings } from './start-settings.tsx';
import { Transcript } from './transcript.tsx';
import { useRehearsal } from './use-rehearsal.ts';
import { useVoice } from './use-voice.ts';
import { WORDS } from './words.ts';

/** Her voice and the models come and go while the page is open. */
const OPTIONS_EVERY_MS = 15_000;

interface Props {
  isShown: boolean;
  /** What is open in the editor. */
  item: Item | undefined;
  save(): Promise<boolean>;
}

/** A talk with the draft. Whatever has been typed is saved first, so she always says the latest words. */
export function Rehearsal({ isShown, item, save }: Props): ReactNode {
  const words = useWords(WORDS);
  const { refusals } = useWords(STUDIO_WORDS);
  const { values } = useWords(FORM_WORDS);
  const pageLanguage = useLanguage();
  const { languages } = useDraft().status;
  const options = useApi<RehearsalOptions>(REHEARSAL_PATH, { refreshInterval: OPTIONS_EVERY_MS }).data;
  const [chosen, setChosen] = useState<RehearsalStart>({
    from: { phase: 'development' },
    language: languages.includes(pageLanguage) ? pageLanguage : (languages[0] ?? ''),
    audience: 'adult',
    tier: 'script',
  });
  const { tiers = ['script'], speaks = false } = options ?? {};
  const start: RehearsalStart = tiers.includes(chosen.tier) ? chosen : { ...chosen, tier: 'script' };
  const [isAloud, setIsAloud] = useState(true);
  const voice = useVoice();
  const { shown, turn, isBusy, error, begin, act } = useRehearsal(start, save, (entries) => {
    if (speaks && isAloud)
      voice.say(entries.flatMap((entry) => (entry.type === 'speech' ? linesOf(entry) : [])));
  });

  const ownQuestion = item?.section === 'facts' && wordsIn(item.form?.value.asks, start.language);
  const offers = new Map<string, RehearsalAct>();
  if (ownQuestion) offers.set(ownQuestion, { type: 'say', words: ownQuestion });
  for (const card of turn?.cards ?? []) {
    const label = 'label' in card ? card.label : (values[card.kind] ?? card.kind);
    if (card.kind !== 'question') offers.set(label, { type: 'choose', card: card.id });
  }
  if (turn?.mayAttempt)
    for (const quality of ['good', 'poor'] as const)
      offers.set(words.attempts[quality], { type: 'attempt', quality });
  if (turn && !turn.ended) offers.set(words.keepSilent, { type: 'keep-silent' });

  function toggleSound(): void {
    setIsAloud(!isAloud);
    voice.say([]);
  }

  return (
    <section className="studio-rehearsal card" aria-label={words.title} hidden={!isShown}>
      <header className="row">
        <h2>{words.title}</h2>
        <span className="studio-gap" />
        {speaks ? (
          <button
            type="button"
            className="quiet"
            aria-label={isAloud ? words.mute : words.unmute}
            onClick={toggleSound}
          >
            {isAloud ? <Volume2 aria-hidden /> : <VolumeOff aria-hidden />}
          </button>
        ) : (
          <small>{words.noVoice}</small>
        )}
        <button type="button" disabled={isBusy} onClick={begin}>
          <Play aria-hidden />
          {words.begin}
        </button>
      </header>
      <StartSettings start={start} tiers={tiers} onChange={setChosen} />
      <Transcript shown={shown} voice={speaks ? voice : undefined} />
      {turn?.ended && <p className="notice">{words.ended}</p>}
      <Failure error={error ?? voice.error} refusals={refusals} />
      <div className="row studio-offers">
        {[...offers].map(([label, offer]) => (
          <button key={label} type="button" disabled={isBusy} onClick={() => act(offer)}>
            {label}
          </button>
        ))}
      </div>
      <form
        className="studio-say"
        onSubmit={onSubmit(async ({ said = '' }, form) => {
          const isHeard = said.trim() !== '' && (await act({ type: 'say', words: said }));
          // The next question may have been begun meanwhile.
          if (isHeard && new FormData(form).get('said') === said) form.reset();
        })}
      >
        <input
          name="said"
          aria-label={words.say}
          placeholder={words.say}
          maxLength={2000}
          autoComplete="off"
        />
        <button type="submit" className="primary" aria-label={words.send} disabled={isBusy}>
          {isBusy ? <LoaderCircle className="studio-spin" aria-hidden /> : <ArrowUp aria-hidden />}
        </button>
      </form>
    </section>
  );
}
