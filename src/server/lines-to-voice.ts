import type { Pack } from '../content/pack.ts';
import { AUDIENCES } from '../content/schema/vocabulary.ts';
import { curatorSentences, type Reader } from '../engine/narrate/curator-text.ts';
import { fillerLine } from '../engine/narrate/filler-line.ts';
import type { Line } from '../engine/narrate/line.ts';
import { makeLine } from '../engine/narrate/make-line.ts';
import { waysToFill } from '../engine/narrate/ways-to-fill.ts';
import type { Part } from '../engine/plan/brief.ts';
import { storedVoicePath } from '../protocol/voice-paths.ts';

const GREETING = ['welcome', 'ask-name'];
/** Stands in for a visitor's name, so that the sentences which would hold one show up as personal. */
const ANY_NAME = 'Anyvisitor';

/** Every sentence of the curator's, by its stored path, with those that a visit needs soonest first. */
export function linesToVoice(pack: Pack): Map<string, Line> {
  const readers = AUDIENCES.flatMap((audience) =>
    pack.persona.languages.map((language): Reader => ({ language, audience, name: ANY_NAME })),
  );
  const sentencesOf = (parts: Part[], count?: number): Line[] =>
    parts.flatMap((part) =>
      readers.flatMap((reader) =>
        curatorSentences(pack, [part], reader)
          .slice(0, count)
          .map((text) => makeLine(pack, text, 'script', reader)),
      ),
    );
  const { filler, ...scripts } = pack.lines;
  const fillers = (filler?.variants ?? []).flatMap((_, variant) =>
    readers.flatMap((reader) => fillerLine(pack, variant, reader) ?? []),
  );
  const lineParts = Object.entries(scripts).flatMap(([id, { variants }]) =>
    variants.flatMap((wording, variant) =>
      waysToFill(pack, wording).map((slots) => ({ kind: 'line' as const, id, variant, slots })),
    ),
  );
  const facts = pack.facts.map(({ id }): Part => ({ kind: 'fact', id }));
  const lines = [
    ...sentencesOf(lineParts.filter(({ id }) => GREETING.includes(id))),
    ...fillers,
    ...sentencesOf(lineParts.filter(({ slots }) => !slots.stroke && !slots.subject)),
    ...sentencesOf(facts, 1),
    ...sentencesOf(facts),
    ...sentencesOf(lineParts.filter(({ slots }) => slots.stroke || slots.subject)),
    ...Object.keys(pack.persona.foreignNotices).flatMap((language) => foreignNotice(pack, language)),
  ];
  return new Map(lines.filter(({ personal }) => !personal).map((line) => [storedVoicePath(line), line]));
}

function foreignNotice(pack: Pack, language: string): Line[] {
  const reader: Reader = { language, audience: 'adult', name: null };
  return curatorSentences(pack, [{ kind: 'foreign-notice', language }], reader).map((text) =>
    makeLine(pack, text, 'script', reader),
  );
}
