import { capitalised } from '../../content/capitalised.ts';
import { findActivity, findFact, findLine } from '../../content/lookup.ts';
import type { Pack } from '../../content/pack.ts';
import type { Language } from '../../content/schema/scalars.ts';
import { fillTemplate } from '../../content/template.ts';
import { wordingFor } from '../../content/wording.ts';
import { splitSentences } from '../gate/split-sentences.ts';
import type { Part } from '../plan/brief.ts';
import type { Slots } from '../plan/slots.ts';
import type { WordingRequest } from './narrator.ts';

export type Reader = Pick<WordingRequest, 'language' | 'audience' | 'name'>;

/** How she refers to a topic, to an intent that has a subject, or to a seal or ware. */
export function subjectOf(pack: Pack, id: string | null | undefined, language: Language): string {
  const holder = [...pack.topics, ...pack.intents].find((each) => each.id === id);
  return holder?.subject?.[language] ?? nameOf(pack, id, language);
}

function nameOf({ court }: Pack, id: string | null | undefined, language: Language): string {
  return [...court.seals, ...court.wares].find((each) => each.id === id)?.name[language] ?? '';
}

/** The words for each placeholder but `{name}`. */
function slotValues(pack: Pack, slots: Slots, language: Language): Record<keyof Slots, string> {
  const listOf = (ids: string[] | undefined): string =>
    ids
      ? new Intl.ListFormat(language, { style: 'narrow' }).format(ids.map((id) => nameOf(pack, id, language)))
      : '';
  return {
    subject: slots.subject ? subjectOf(pack, slots.subject, language) : '',
    activity: findActivity(pack, slots.activity)?.title[language] ?? '',
    stroke: String(slots.stroke ?? ''),
    title: pack.court.seals.find(({ id }) => id === slots.title)?.title?.[language] ?? '',
    thing: slots.thing ? nameOf(pack, slots.thing, language) : '',
    tokens: String(slots.tokens ?? ''),
    stock: listOf(slots.stock),
    held: listOf(slots.held),
    seals: listOf(slots.seals),
  };
}

function textOf(pack: Pack, part: Part, { language, audience, name }: Reader): string {
  if (part.kind === 'foreign-notice') return pack.persona.foreignNotices[part.language] ?? '';
  const wording =
    part.kind === 'fact' ? findFact(pack, part.id)?.answer : findLine(pack, part.id)?.variants[part.variant];
  const template = wording ? wordingFor(wording, audience, language) : '';
  if (part.kind === 'fact') return template;
  return fillTemplate(template, { name: name ?? '', ...slotValues(pack, part.slots, language) });
}

/** The curator's own line for a brief, a sentence at a time. */
export function curatorSentences(pack: Pack, parts: Part[], reader: Reader): string[] {
  return parts.flatMap((part) => splitSentences(textOf(pack, part, reader))).map(capitalised);
}
