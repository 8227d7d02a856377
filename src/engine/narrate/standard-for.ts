import type { Pack } from '../../content/pack.ts';
import { wordingFor } from '../../content/wording.ts';
import type { Standard } from '../gate/check-sentence.ts';
import { numbersIn } from '../gate/numbers-in.ts';
import { curatorSentences } from './curator-text.ts';
import type { WordingRequest } from './narrator.ts';
import { supportingFacts } from './supporting-facts.ts';

/** What the gate holds a model's wording of this brief against. The visitor's own numbers do not count. */
export function standardFor(pack: Pack, request: WordingRequest): Standard {
  const { language, audience, name, parts } = request;
  const facts = supportingFacts(pack, request);
  const known = pack.persona.languages.flatMap((each) => [
    ...curatorSentences(pack, parts, { language: each, audience, name: null }),
    ...facts.flatMap(({ answer }) => [answer.adult[each], wordingFor(answer, audience, each)]),
  ]);
  return { rules: pack.gate, language, audience, name, numbers: new Set(numbersIn(known.join('\n'))) };
}
