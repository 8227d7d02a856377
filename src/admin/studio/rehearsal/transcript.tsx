import { type ReactNode, useEffect, useRef } from 'react';
import { useLanguage, useWords } from '../../shell/language.ts';
import { WORDS as FORM_WORDS } from '../form/words.ts';
import { wordsIn } from '../items.ts';
import { SpeechEntry } from './speech-entry.tsx';
import type { Shown } from './use-rehearsal.ts';
import type { RehearsalVoice } from './use-voice.ts';
import { WORDS } from './words.ts';

export function Transcript({
  shown,
  voice,
}: {
  shown: Shown[];
  voice: RehearsalVoice | undefined;
}): ReactNode {
  const words = useWords(WORDS);
  const { values } = useWords(FORM_WORDS);
  const language = useLanguage();
  const log = useRef<HTMLDivElement>(null);
  // Her answer comes first, and the plan's own lines may be long, so the latest question is what stays in view.
  useEffect(() => {
    const last = [...(log.current?.querySelectorAll<HTMLElement>('.studio-heard') ?? [])].at(-1);
    if (shown.length > 0) log.current?.scrollTo({ top: last?.offsetTop ?? 0 });
  }, [shown]);

  function entryOf(entry: Shown): ReactNode {
    const { key } = entry;
    if (entry.type === 'speech')
      return <SpeechEntry key={key} speech={entry} layers={entry.layers} voice={voice} />;
    if (entry.type === 'heard') {
      const { kind, sentiment, intent } = entry.move;
      return (
        <li key={key} className="studio-heard">
          <p>{entry.text}</p>
          <small>{[values[kind] ?? kind, intent, values[sentiment]].filter(Boolean).join(' · ')}</small>
        </li>
      );
    }
    return (
      <li key={key} className="studio-turning">
        {entry.type === 'afresh' && words.afresh}
        {entry.type === 'phase' && values[entry.phase]}
        {entry.type === 'step' && `${wordsIn(entry.title, language)}: ${words.steps[entry.step]}`}
      </li>
    );
  }

  return (
    <div ref={log} className="studio-transcript" role="log" aria-label={words.transcript}>
      {shown.length > 0 ? <ol>{shown.map(entryOf)}</ol> : <p className="muted">{words.empty}</p>}
    </div>
  );
}
