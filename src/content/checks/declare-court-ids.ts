import type { ContentFile } from '../content-file.ts';
import type { ParsedFiles } from '../read-files.ts';
import { COURT_SWITCHES } from '../schema/vocabulary.ts';
import { IdRegister } from './id-register.ts';

export type CourtIds = Record<'number' | 'mark' | 'seal' | 'offer' | 'choice' | 'switch', IdRegister> & {
  /** The ties of people who really lived. */
  fixedTies: Set<string>;
};

/** Declares what court.yaml and the rules bring into being, and checks court.yaml against itself. */
export function declareCourtIds(files: ParsedFiles): CourtIds {
  const isWhole = !(['court', 'rules', 'rules/'] as const).some((place) => files.broken.has(place));
  const ids: CourtIds = {
    number: new IdRegister('number', isWhole),
    mark: new IdRegister('mark', isWhole),
    seal: new IdRegister('seal', isWhole),
    offer: new IdRegister('offer', isWhole),
    choice: new IdRegister('choice', isWhole),
    switch: new IdRegister('switch', isWhole),
    fixedTies: new Set(),
  };

  for (const { file, data } of files.court) {
    const people = new IdRegister('person');
    for (const [index, { id }] of data.circle.entries()) people.declare(id, file, ['circle', index, 'id']);
    for (const [id, { between }] of Object.entries(data.numbers)) {
      ids.number.declare(id, file, ['numbers', id]);
      people.expect(between, file, ['numbers', id, 'between']);
      if (data.circle.some((each) => between?.includes(each.id) && !each.invented)) ids.fixedTies.add(id);
    }
    for (const key of ['seals', 'wares'] as const) {
      for (const [index, { id }] of data[key].entries()) ids.mark.declare(id, file, [key, index, 'id']);
    }
    for (const { id } of data.seals) mention(ids.seal, id, file);
    for (const name of Object.values(data.presets).flat()) mention(ids.switch, name, file);
  }

  const rules = new IdRegister('rule');
  for (const { file, data } of [...files.rules, ...files['rules/']]) {
    for (const name of COURT_SWITCHES) mention(ids.switch, name, file);
    for (const [index, { id }] of data.rules.entries()) rules.declare(id, file, ['rules', index, 'id']);
    for (const [index, offer] of data.offers.entries()) {
      ids.offer.declare(offer.id, file, ['offers', index, 'id']);
      const own = new IdRegister('choice');
      for (const [at, { id }] of offer.choices.entries()) {
        own.declare(id, file, ['offers', index, 'choices', at, 'id']);
        mention(ids.choice, id, file);
      }
    }
    const entries = [...data.rules, ...data.offers.flatMap((offer) => offer.choices)];
    const changes = [
      ...entries.flatMap((entry) => entry.then),
      ...data.offers.flatMap((offer) => offer.onStory ?? []),
    ];
    for (const { count, mark } of changes) {
      if (count) mention(ids.number, count, file);
      for (const id of mark ?? []) mention(ids.mark, id, file);
    }
  }
  for (const { file, data } of files.court) ids.mark.expect(data.lastingMarks, file, ['lastingMarks']);
  return ids;
}

/** For an id that comes into being wherever it is named, however often. */
function mention(register: IdRegister, id: string, file: ContentFile): void {
  if (register.lacks(id)) register.declare(id, file, []);
}
