import { type ReactNode, useEffect, useState } from 'react';
import { nameOfLanguage } from '../../content/name-of-language.ts';
import { CHECKS, type Check, verdictOf } from '../../protocol/device-report.ts';
import { wasPaired } from '../offline/pairing.ts';
import { holdUpdates } from '../offline/safe-moment.ts';
import seal from '../page/seal.svg';
import { useHeadset } from '../page/use-headset.ts';
import type { Loading } from '../page/use-loading.ts';
import { wordsIn } from '../words/words-in.ts';
import './check-page.css';
import { CheckRow, standingOf } from './check-row.tsx';
import { findingOf } from './finding-of.ts';
import { XrRefusal } from './measure-in-room.ts';
import { ModelTest } from './model-test.tsx';
import { PairForm } from './pair-form.tsx';
import { RoomTest } from './room-test.tsx';
import { SoundTest } from './sound-test.tsx';
import type { Findings } from './stored-findings.ts';
import type { TestProps } from './test-props.ts';
import { useFindings } from './use-findings.ts';
import { CHECK_WORDS } from './words.ts';

/** The first thing that staff open on a new headset. */
export default function CheckPage({ loading, isReady }: { loading: Loading; isReady: boolean }): ReactNode {
  const { pack, station, failure, share } = loading;
  const [language, setLanguage] = useState(
    new URLSearchParams(location.search).get('lang') === 'en' ? 'en' : 'ko',
  );
  const [isBusy, setBusy] = useState(false);
  const { findings, find, isReported } = useFindings(pack, isBusy);
  const hasHeadset = useHeadset();
  const words = wordsIn(CHECK_WORDS, language);
  const isPaired = wasPaired();

  useEffect(() => {
    if (failure) find({ frames: findingOf({ 'no-room': true }) });
  }, [failure, find]);

  function run(test: () => Promise<Findings>): void {
    const release = holdUpdates();
    setBusy(true);
    void test()
      .then(find, (error: unknown) => {
        if (!(error instanceof XrRefusal)) throw error;
        find({ xr: findingOf({ 'xr-refused': true }) });
      })
      .finally(() => {
        release();
        setBusy(false);
      });
  }

  function choose(chosen: string): void {
    const url = new URL(location.href);
    url.searchParams.set('lang', chosen);
    // Pairing opens the page again.
    history.replaceState(null, '', url);
    setLanguage(chosen);
  }

  const test: TestProps | undefined =
    station && isReady ? { station, hasHeadset, words, isBusy, run } : undefined;
  const waiting = !failure && (
    <label className="progress">
      {words.loading}
      <progress value={share} />
    </label>
  );
  const afterPairing = <p className="check-about">{words.afterPairing}</p>;
  const { heldLines = 0, allLines = 0 } = findings.offline?.figures ?? {};
  const controls: Record<Check, ReactNode> = {
    pairing: findings.pairing && !isPaired && <PairForm words={words.pair} />,
    xr: null,
    frames: test ? <RoomTest {...test} /> : waiting || <pre>{failure}</pre>,
    sound: isPaired ? test && <SoundTest {...test} language={language} /> : afterPairing,
    model: isPaired ? test && <ModelTest {...test} /> : afterPairing,
    storage: !isPaired && afterPairing,
    offline: isPaired
      ? heldLines < allLines && (
          <label className="progress">
            {words.fetchingVoice}
            <progress value={Number(heldLines)} max={Number(allLines)} />
          </label>
        )
      : afterPairing,
  };
  const left = CHECKS.filter((check) => !findings[check]).length;
  const verdict = verdictOf({ findings });
  const standing = verdict !== 'unfit' && left > 0 ? 'unchecked' : verdict;

  return (
    <main className="start check" lang={language}>
      <header>
        <img src={seal} alt="Munan" />
        <nav aria-label={words.language}>
          {Object.keys(CHECK_WORDS).map((each) => (
            <button
              key={each}
              type="button"
              lang={each}
              aria-pressed={each === language}
              onClick={() => choose(each)}
            >
              {nameOfLanguage(each)}
            </button>
          ))}
        </nav>
      </header>
      <section>
        <p className="invitation">{words.forStaff}</p>
        <h1>{words.title}</h1>
      </section>
      <section className="check-verdict" data-testid="verdict" data-standing={standing}>
        <div className="check-marks" aria-hidden>
          {CHECKS.map((check) => (
            <span key={check} data-standing={standingOf(findings[check])} />
          ))}
        </div>
        <p role="status">{standing === 'unchecked' ? words.left(left) : words.verdicts[standing]}</p>
        {isPaired && <small>{isReported ? words.reported : words.unreported}</small>}
      </section>
      <ol>
        {CHECKS.map((check) => (
          <CheckRow key={check} check={check} finding={findings[check]} words={words} language={language}>
            {controls[check]}
          </CheckRow>
        ))}
      </ol>
      <a className="check-leave" href="/">
        {words.toVisit}
      </a>
    </main>
  );
}
