import { findActivity } from '../../content/lookup.ts';
import type { Pack } from '../../content/pack.ts';
import { buildPrompt } from '../../engine/narrate/prompt.ts';
import { wordingRequest } from '../../engine/narrate/wording-request.ts';
import type { Brief } from '../../engine/plan/brief.ts';
import { factsOf } from '../../engine/plan/part-content.ts';
import type { Notice } from '../../engine/visit/notice.ts';
import type { Visit } from '../../engine/visit/visit.ts';
import type { Decision, RehearsalEntry, Speech } from '../../protocol/studio-rehearsal.ts';

/** Gathers a visit's notices into what a curator reads. */
export class Transcript {
  readonly #pack: Pack;
  readonly #visit: Visit;
  #entries: RehearsalEntry[] = [];
  #speaking: { briefId: number; speech: Speech } | undefined;

  constructor(pack: Pack, visit: Visit) {
    this.#pack = pack;
    this.#visit = visit;
  }

  note(notice: Notice): void {
    if (notice.type === 'heard' || notice.type === 'phase') this.#entries.push(notice);
    else if (notice.type === 'line') this.#decide({ type: 'line', line: notice.line });
    else if (notice.type === 'stopped' || notice.type === 'fell-back') this.#decide(notice);
    else if (notice.type === 'step') {
      const title = findActivity(this.#pack, notice.activity)?.title ?? {};
      this.#entries.push({ type: 'step', title, step: notice.step });
    }
  }

  /** All that is new since the last call. */
  take(): RehearsalEntry[] {
    return this.#entries.splice(0);
  }

  #decide(decision: Decision): void {
    const brief = this.#visit.state.speaking;
    if (!brief) return;
    if (this.#speaking?.briefId !== brief.id) {
      this.#speaking = { briefId: brief.id, speech: this.#speechOf(brief) };
      this.#entries.push(this.#speaking.speech);
    }
    this.#speaking.speech.decisions.push(decision);
  }

  #speechOf(brief: Brief): Speech {
    const request = wordingRequest(this.#pack, this.#visit.state, brief, this.#visit.texts);
    const { answers, aim, audience, stage, mood } = request;
    return {
      type: 'speech',
      decisions: [],
      facts: factsOf(this.#pack, brief.parts),
      lines: brief.parts.flatMap((part) => (part.kind === 'line' ? part.id : [])),
      verbatim: brief.verbatim,
      brief: buildPrompt(this.#pack, request).messages.at(-1)?.content ?? '',
      answers,
      aim,
      audience,
      stage,
      mood,
    };
  }
}
