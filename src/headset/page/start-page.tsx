import { type ReactNode, useState } from 'react';
import { nameOfLanguage } from '../../content/name-of-language.ts';
import type { Language } from '../../content/schema/scalars.ts';
import { messagesIn } from '../words/messages-in.ts';
import { wordsIn } from '../words/words-in.ts';
import { ModelStatus } from './model-status.tsx';
import { openMicrophone } from './open-microphone.ts';
import seal from './seal.svg';
import { StaffDoor } from './staff-door.tsx';
import { useHeadset } from './use-headset.ts';
import type { Loading } from './use-loading.ts';

interface Props {
  loading: Loading;
  isReady: boolean;
  enter(inHeadset: boolean, language: Language, microphone: MediaStream | null): Promise<void>;
}

/** The door. The microphone is asked for here, because a prompt inside an XR session can hang a headset. */
export function StartPage({ loading, isReady, enter }: Props): ReactNode {
  const { pack, share, station, failure } = loading;
  const hasHeadset = useHeadset();
  const [chosen, setChosen] = useState(new URLSearchParams(location.search).get('lang'));
  const [microphone, setMicrophone] = useState<MediaStream | 'unasked' | 'refused'>('unasked');
  const [door, setDoor] = useState<'shut' | 'opening' | 'stuck'>('shut');

  const languages = pack?.persona.languages ?? [];
  const language = languages.find((each) => each === chosen) ?? languages[0] ?? document.documentElement.lang;
  const words = messagesIn(language).start;
  const stream = typeof microphone === 'string' ? null : microphone;
  const isShut = !isReady || door === 'opening';

  async function askForMicrophone(): Promise<void> {
    setMicrophone((await openMicrophone()) ?? 'refused');
  }

  function open(inHeadset: boolean): void {
    setDoor('opening');
    enter(inHeadset, language, stream).catch(() => setDoor('stuck'));
  }

  return (
    <main className="start" lang={language}>
      <header>
        <img src={seal} alt="Munan" />
        <nav>
          {languages.map((each) => (
            <button
              key={each}
              type="button"
              lang={each}
              aria-pressed={each === language}
              onClick={() => setChosen(each)}
            >
              {nameOfLanguage(each)}
            </button>
          ))}
        </nav>
      </header>

      {pack && (
        <section className="title">
          <p className="invitation">{words.invitation}</p>
          <h1>{wordsIn(pack.persona.name, language)}</h1>
          <p className="setting">{wordsIn(pack.persona.setting, language)}</p>
          <p className="summary">{words.summary}</p>
        </section>
      )}

      {failure ? (
        <section className="door" role="alert">
          <p className="trouble">{words.failed}</p>
          <pre>{failure}</pre>
          <button type="button" className="main" onClick={() => location.reload()}>
            {words.reload}
          </button>
        </section>
      ) : (
        <section className="door">
          <label className="progress">
            <span role="status">{isReady ? words.ready : words.loading}</span>
            <progress value={isReady ? 1 : share} />
          </label>
          <div className="ways">
            <button
              type="button"
              data-testid="enter-xr"
              className={hasHeadset ? 'main' : ''}
              disabled={isShut}
              onClick={() => open(true)}
            >
              {words.enter}
            </button>
            <button
              type="button"
              data-testid="enter-screen"
              className={hasHeadset ? '' : 'main'}
              disabled={isShut}
              onClick={() => open(false)}
            >
              {words.onScreen}
            </button>
          </div>
          {door === 'stuck' && (
            <p className="trouble" role="alert">
              {words.noHeadset}
            </p>
          )}
          <p className="microphone" role="status">
            {!stream && (
              <button type="button" data-testid="allow-microphone" onClick={askForMicrophone}>
                {words.allowMicrophone}
              </button>
            )}
            {words.microphone[typeof microphone === 'string' ? microphone : 'allowed']}
          </p>
          {isReady && <ModelStatus language={language} />}
          {station && <StaffDoor language={language} />}
        </section>
      )}

      {pack && <footer>{wordsIn(pack.persona.label, language)}</footer>}
    </main>
  );
}
