import { type ReactNode, useEffect, useState } from 'react';
import type { Language } from '../../content/schema/scalars.ts';
import { CHECK_WORDS } from '../device-check/words.ts';
import { wasPaired } from '../offline/pairing.ts';
import { webLlmTier } from '../webllm/web-llm-tier.ts';
import { wordsIn } from '../words/words-in.ts';

const LOOK_AGAIN_MS = 500;

/** Starts loading the model that the device check chose, and says so until it is ready. */
export function ModelStatus({ language }: { language: Language }): ReactNode {
  const [status, setStatus] = useState(webLlmTier.status);
  useEffect(() => {
    if (!wasPaired()) return;
    void webLlmTier.betweenVisits();
    const timer = setInterval(() => setStatus(webLlmTier.status), LOOK_AGAIN_MS);
    return () => clearInterval(timer);
  }, []);

  const words = wordsIn(CHECK_WORDS, language).modelStates;
  if (status.state === 'failed') return <p className="progress">{words.failed}</p>;
  if (status.state !== 'loading') return null;
  return (
    <label className="progress">
      {words.loading}
      <progress value={status.share} />
    </label>
  );
}
