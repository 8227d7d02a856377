// biome-ignore-all lint/suspicious/noArrayIndexKey: a speech's sentences never move
import { Volume2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import type { Layers } from '../../../content/schema/persona.ts';
import type { Line } from '../../../engine/narrate/line.ts';
import type { Decision, Speech } from '../../../protocol/studio-rehearsal.ts';
import { useWords } from '../../shell/language.ts';
import { WORDS as FORM_WORDS } from '../form/words.ts';
import { addressOfLine } from '../items.ts';
import type { RehearsalVoice } from './use-voice.ts';
import { WORDS } from './words.ts';

interface Props {
  speech: Speech;
  layers: Layers;
  /** Undefined where the server has none. */
  voice: RehearsalVoice | undefined;
}

export function linesOf({ decisions }: Speech): Line[] {
  return decisions.flatMap((decision) => (decision.type === 'line' ? decision.line : []));
}

/** What she said, and why. */
export function SpeechEntry({ speech, layers, voice }: Props): ReactNode {
  const words = useWords(WORDS);
  const { keys, values } = useWords(FORM_WORDS);
  const lines = linesOf(speech);
  const tier = lines.find((line) => line.tier !== 'script')?.tier ?? 'script';
  const stops = speech.decisions.filter(({ type }) => type === 'stopped').length;
  return (
    <li className={`studio-speech ${speech.answers ? 'answers' : ''}`}>
      <p lang={lines[0]?.language}>
        {lines.map((line, index) => (
          <span key={index} className={line === voice?.sounding ? 'sounding' : undefined}>
            {line.text}{' '}
          </span>
        ))}
      </p>
      <div className="row studio-tags">
        {speech.facts.map((id) => (
          <Link key={id} className="badge info" href={`/facts/${id}`}>
            {id}
          </Link>
        ))}
        {speech.lines.map((id, index) => (
          <Link key={index} className="badge" href={addressOfLine(id)}>
            {id}
          </Link>
        ))}
        {tier !== 'script' && <span className="badge good">{words.tiers[tier]}</span>}
        {stops > 0 && <span className="badge bad">{words.gate.stoppedBadge}</span>}
        {speech.decisions.some(({ type }) => type === 'fell-back') && (
          <span className="badge warn">{words.gate.fellBackBadge}</span>
        )}
      </div>
      {voice && (
        <button type="button" className="quiet" aria-label={words.hear} onClick={() => voice.say(lines)}>
          <Volume2 aria-hidden />
        </button>
      )}
      <details>
        <summary>{words.why}</summary>
        <h3>{words.gate.title}</h3>
        {speech.verbatim && <p className="muted">{words.gate.verbatim}</p>}
        <ul>
          {speech.decisions.map((decision, index) => (
            <GateDecision key={index} decision={decision} />
          ))}
        </ul>
        <h3>{words.layers}</h3>
        <p className="muted">
          {[speech.audience, speech.stage, speech.mood, speech.aim].map((each) => values[each]).join(' · ')}
        </p>
        {Object.entries(layersInForce(layers, speech)).map(([layer, paragraphs], index) => (
          <details key={layer}>
            <summary>{`${index + 1}. ${keys[layer]}`}</summary>
            {paragraphs.map((paragraph, at) => (
              <p key={at}>{paragraph}</p>
            ))}
            <Link href={`/layers/${layer}`}>{words.editLayer}</Link>
          </details>
        ))}
        <details>
          <summary>{words.brief}</summary>
          <pre>{speech.brief}</pre>
        </details>
      </details>
    </li>
  );
}

function GateDecision({ decision }: { decision: Decision }): ReactNode {
  const { gate, rules, tiers } = useWords(WORDS);
  if (decision.type === 'fell-back')
    return <li className="notice warn">{gate.fellBack(tiers[decision.tier], decision.cause)}</li>;
  if (decision.type === 'stopped') {
    return (
      <li className="notice bad">
        <b>{gate.stopped(rules[decision.rule] ?? decision.rule, decision.cause)}</b>{' '}
        <s>{decision.sentence}</s>
      </li>
    );
  }
  const { tier, text, recording } = decision.line;
  const own = recording ? gate.recorded : gate.own;
  return (
    <li>
      <span className={`badge ${tier === 'script' ? '' : 'good'}`}>
        {tier === 'script' ? own : gate.passed}
      </span>{' '}
      {text}
    </li>
  );
}

/** Of the layers that branch, only the branch that this speech takes. */
function layersInForce(layers: Layers, { audience, stage, aim }: Speech): Record<keyof Layers, string[]> {
  const { identity, personality, speech, knowledge, topics, decisions, guardrails } = layers;
  return {
    identity: [identity],
    personality: personality.map(({ trait }) => trait),
    speech: [speech.manner, speech.audiences[audience], speech.stages[stage]],
    knowledge: [knowledge],
    topics: topics.map(({ subject, handling }) => `${subject}: ${handling}`),
    decisions: [decisions[aim]],
    guardrails,
  };
}
