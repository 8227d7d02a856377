import type { ContentFile, KeyPath } from '../content-file.ts';
import type { Fault } from '../problem.ts';
import type { Conditions } from '../schema/conditions.ts';
import type { Script, Wording } from '../schema/line.ts';
import { PARTICLE_PAIRS, placeholdersIn } from '../template.ts';
import type { Ids } from './declare-ids.ts';

export function checkConditions(
  when: Conditions | undefined,
  ids: Ids,
  file: ContentFile,
  keys: KeyPath,
): void {
  ids.intent.expect(when?.intent, file, [...keys, 'intent']);
  ids.activity.expect(when?.activity, file, [...keys, 'activity']);
  ids.activity.expect(when?.done, file, [...keys, 'done']);
  ids.mission.expect(when?.learnt, file, [...keys, 'learnt']);
}

/** Returns the placeholders that the wording uses. */
export function checkWording(
  wording: Wording,
  allowed: readonly string[],
  file: ContentFile,
  keys: KeyPath,
): Set<string> {
  const used = new Set<string>();
  for (const audience of ['adult', 'child'] as const) {
    for (const [language, template] of Object.entries(wording[audience] ?? {})) {
      const report = (fault: Fault): void => file.report([...keys, audience, language], fault);
      for (const { name, particles } of placeholdersIn(template)) {
        used.add(name);
        if (!allowed.includes(name)) {
          const known = allowed.map((each) => `{${each}}`).join(', ');
          report({
            en: `has the unknown placeholder {${name}}; known here: ${known || 'none'}`,
            ko: `{${name}} 자리표시자는 여기에 쓸 수 없습니다. 쓸 수 있는 것: ${known || '없음'}`,
          });
        } else if (particles !== undefined && !PARTICLE_PAIRS.includes(particles)) {
          report({
            en: `has the unknown particles "${particles}"; choose from ${PARTICLE_PAIRS.join(' ')}`,
            ko: `"${particles}" 조사는 쓸 수 없습니다. 쓸 수 있는 것: ${PARTICLE_PAIRS.join(' ')}`,
          });
        }
      }
      if (/[{}]/.test(template.replace(/\{[^{}]*\}/g, ''))) {
        report({ en: 'has a { or } without its partner', ko: '짝이 없는 { 또는 } 기호가 있습니다' });
      }
    }
  }
  return used;
}

export function checkScript(
  script: Script,
  placeholders: readonly string[],
  ids: Ids,
  file: ContentFile,
  keys: KeyPath,
): void {
  ids.fact.expect(script.facts, file, [...keys, 'facts']);
  const suitsAnyone = script.variants.map((variant, index) => {
    const place = [...keys, 'variants', index];
    checkConditions(variant.when, ids, file, [...place, 'when']);
    const used = checkWording(variant, ['name', ...placeholders], file, place);
    return !used.has('name') && Object.keys(variant.when ?? {}).every((key) => key === 'named');
  });
  if (!suitsAnyone.includes(true)) {
    file.report(keys, {
      en: 'needs a variant with no "when" and no {name}, so that she always has something to say',
      ko: '언제나 할 말이 있도록 "when"도 {name}도 없는 표현(variant)이 하나 있어야 합니다',
    });
  }
}
