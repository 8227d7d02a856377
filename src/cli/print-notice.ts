import type { Pack } from '../content/pack.ts';
import type { Line } from '../engine/narrate/line.ts';
import type { Notice } from '../engine/visit/notice.ts';

export function printJson(row: object): void {
  console.log(JSON.stringify(row));
}

/** A visitor's words must not be able to steer the terminal that shows them. */
export function printable(text: string): string {
  return text.replace(/\p{Cc}/gu, ' ');
}

export function captioned(text: string, glosses: Line['glosses']): string {
  const notes = [...new Set(glosses.map(({ term, gloss }) => `${term}: ${gloss}`))];
  return notes.length > 0 ? `${text}  [${notes.join('; ')}]` : text;
}

/** What the gate stopped goes to standard error alone, so that no reader of her lines can take it for one. */
export function describeMishap(notice: Extract<Notice, { type: 'stopped' | 'fell-back' }>): string {
  return notice.type === 'stopped'
    ? `The gate stopped ${notice.tier} (${notice.rule}: ${notice.cause}): ${notice.sentence}`
    : `The curator's line took over from ${notice.tier}: ${notice.cause}`;
}

function asRow(notice: Notice): object | undefined {
  switch (notice.type) {
    case 'line': {
      const { text, spoken, tier, filler, language, glosses } = notice.line;
      return { type: 'line', text, spoken, tier, filler, lang: language, glosses, facts: notice.facts };
    }
    case 'heard':
      return { type: 'heard', text: notice.text, move: notice.move.kind, sentiment: notice.move.sentiment };
    case 'stopped':
      return { type: 'stopped', tier: notice.tier, rule: notice.rule };
    case 'fell-back':
      return { type: 'fell-back', tier: notice.tier };
    case 'gesture':
      return undefined;
    default:
      return notice;
  }
}

function asText(pack: Pack, notice: Notice): string | undefined {
  switch (notice.type) {
    case 'line':
      return `  ${captioned(notice.line.text, notice.line.glosses)}`;
    case 'heard':
      return `> ${printable(notice.text)}`;
    case 'phase':
      return `== ${notice.phase} ==`;
    case 'step':
      return `-- ${notice.activity}: ${notice.step} --`;
    case 'mission': {
      const title = pack.visit.missions.find(({ id }) => id === notice.mission)?.title;
      return `   (learnt: ${Object.values(title ?? {}).join(' / ')})`;
    }
    case 'seal': {
      const seal = pack.court.seals.find(({ id }) => id === notice.seal);
      return `   (seal ${seal?.emblem}: ${Object.values(seal?.name ?? {}).join(' / ')})`;
    }
    case 'fiction':
      return '   (an invented story)';
    case 'alert':
      return `   (staff are called: ${notice.alert})`;
    case 'end':
      return '== end ==';
    default:
      return undefined;
  }
}

export function printNotice(pack: Pack, notice: Notice, atMs: number, json: boolean): void {
  if (notice.type === 'stopped' || notice.type === 'fell-back') console.error(describeMishap(notice));
  const row = json ? asRow(notice) : undefined;
  const text = json ? undefined : asText(pack, notice);
  if (row) printJson({ at: Math.round(atMs) / 1000, ...row });
  if (text) console.log(`${new Date(atMs).toISOString().slice(14, 19)} ${text}`);
}
