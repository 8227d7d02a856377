import { createHash } from 'node:crypto';
import { appendFileSync, existsSync, readFileSync } from 'node:fs';
import { Declined } from '../../../src/engine/narrate/declined.ts';
import type { LanguageModel } from '../../../src/engine/narrate/language-model.ts';

export interface Reply {
  key: string;
  text: string;
  isCut: boolean;
  ms: number;
}

/**
 * Takes each reply whole before the gate sees it, so that one run gives the figures with the gate and without.
 * With a file, a run that was stopped goes on where it was.
 */
export function recordedModel(model: LanguageModel, path: string | undefined) {
  const lines = path && existsSync(path) ? readFileSync(path, 'utf8').split('\n').filter(Boolean) : [];
  const known = new Map(lines.map((line): Reply => JSON.parse(line)).map((reply) => [reply.key, reply]));
  const replies: Reply[] = [];

  const recorded: LanguageModel = async function* (prompt, signal) {
    const key = createHash('sha256').update(JSON.stringify(prompt)).digest('hex');
    const reply = known.get(key) ?? { key, text: '', isCut: false, ms: 0 };
    if (!known.has(key)) {
      const startMs = performance.now();
      try {
        for await (const piece of model(prompt, signal)) reply.text += piece;
      } catch (error) {
        if (!(error instanceof Declined)) throw error;
        reply.isCut = true;
      }
      reply.ms = Math.round(performance.now() - startMs);
      if (path) appendFileSync(path, `${JSON.stringify(reply)}\n`);
    }
    replies.push(reply);
    yield reply.text;
    if (reply.isCut) throw new Declined('the model ran out of tokens');
  };
  return { model: recorded, takeReplies: () => replies.splice(0) };
}
