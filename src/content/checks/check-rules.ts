import { activityLines } from '../activity-lines.ts';
import type { ContentFile, KeyPath } from '../content-file.ts';
import type { ParsedFiles } from '../read-files.ts';
import type { Conditions } from '../schema/conditions.ts';
import type { Change, Offer } from '../schema/rule.ts';
import { checkConditions, checkWording } from './check-script.ts';
import { type CourtIds, declareCourtIds } from './declare-court-ids.ts';
import type { Ids } from './declare-ids.ts';

/** Checks that rules, offers and the conditions of lines name only what exists. */
export function checkRules(files: ParsedFiles, known: Ids): void {
  const ids = { ...known, ...declareCourtIds(files) };
  for (const { file, data } of [...files.rules, ...files['rules/']]) {
    for (const [index, rule] of data.rules.entries()) {
      checkEntry(rule, ids, file, ['rules', index]);
    }
    for (const [index, offer] of data.offers.entries()) checkOffer(offer, ids, file, ['offers', index]);
  }

  const placed = [
    ...files['lines/'].flatMap(({ file, data }) =>
      Object.entries(data.lines).map(([id, script]) => ({ file, script, keys: ['lines', id] })),
    ),
    ...files['activities/']
      .filter(({ data }) => files.visit[0]?.data.activities.includes(data.id))
      .flatMap(({ file, data }) => activityLines(data).map((line) => ({ file, ...line }))),
  ];
  for (const { file, script, keys } of placed) {
    for (const [index, { when }] of script.variants.entries()) {
      checkCourtConditions(when, ids, file, [...keys, 'variants', index, 'when']);
    }
  }
  for (const { file, data } of files['intents/']) {
    for (const [index, { card }] of data.intents.entries()) {
      checkConditions(card?.when, ids, file, ['intents', index, 'card', 'when']);
      checkCourtConditions(card?.when, ids, file, ['intents', index, 'card', 'when']);
    }
  }
}

type AllIds = Ids & CourtIds;

function checkEntry(
  entry: { when: Conditions; then: Change[] },
  ids: AllIds,
  file: ContentFile,
  keys: KeyPath,
): void {
  checkConditions(entry.when, ids, file, [...keys, 'when']);
  checkCourtConditions(entry.when, ids, file, [...keys, 'when']);
  checkChanges(entry.then, ids, file, [...keys, 'then']);
}

function checkOffer(offer: Offer, ids: AllIds, file: ContentFile, keys: KeyPath): void {
  for (const key of ['ask', 'cannot'] as const) ids.line.expect(offer[key], file, [...keys, key]);
  checkChanges(offer.onStory ?? [], ids, file, [...keys, 'onStory']);
  for (const [index, choice] of offer.choices.entries()) {
    const place = [...keys, 'choices', index];
    checkEntry(choice, ids, file, place);
    checkWording({ adult: choice.label }, choice.trade ? ['thing', 'price'] : [], file, [...place, 'label']);
    const isWayOut = index === offer.choices.length - 1;
    const mayNotEnd = choice.trade || choice.then.some((change) => change.offer);
    if (isWayOut && (mayNotEnd || Object.keys(choice.when).length > 0)) {
      file.report(place, {
        en: 'is the last choice, which silence takes, so it can have no "when", "trade" or "offer"',
        ko: '대답이 없을 때 고르는 마지막 선택지이므로 "when", "trade", "offer"를 쓸 수 없습니다',
      });
    }
  }
}

function checkChanges(changes: Change[], ids: AllIds, file: ContentFile, keys: KeyPath): void {
  for (const [index, change] of changes.entries()) {
    const at = (...inner: string[]): KeyPath => [...keys, index, ...inner];
    for (const key of ['reply', 'say', 'mention'] as const) ids.line.expect(change[key], file, at(key));
    ids.offer.expect(change.offer, file, at('offer'));
    ids.seal.expect(change.seal, file, at('seal'));
    ids.mark.expect(change.unmark, file, at('unmark'));
    for (const id of Object.keys(change.add ?? {})) ids.number.expect(id, file, at('add', id));
    for (const id of [change.count ?? [], Object.keys(change.add ?? {})].flat()) {
      if (!ids.fixedTies.has(id)) continue;
      file.report(at(), {
        en: `changes "${id}", a tie of someone who really lived; only ties between invented people may change`,
        ko: `실존 인물의 관계인 "${id}" 값은 바꿀 수 없습니다. 지어낸 인물 사이의 관계만 바꿀 수 있습니다`,
      });
    }
  }
}

function checkCourtConditions(
  when: Conditions | undefined,
  ids: AllIds,
  file: ContentFile,
  keys: KeyPath,
): void {
  if (!when) return;
  ids.fact.expect(when.fact, file, [...keys, 'fact']);
  for (const key of ['with', 'without'] as const) ids.switch.expect(when[key], file, [...keys, key]);
  ids.choice.expect(when.choice, file, [...keys, 'choice']);
  for (const key of ['thing', 'marked', 'unmarked'] as const)
    ids.mark.expect(when[key], file, [...keys, key]);
  for (const key of ['atLeast', 'below'] as const) {
    for (const id of Object.keys(when[key] ?? {})) ids.number.expect(id, file, [...keys, key, id]);
  }
}
