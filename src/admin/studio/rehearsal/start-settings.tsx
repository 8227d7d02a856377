import type { ReactNode } from 'react';
import { AUDIENCES, PHASES, STEPS } from '../../../content/schema/vocabulary.ts';
import type { Tier } from '../../../engine/narrate/line.ts';
import type { RehearsalStart } from '../../../protocol/studio-rehearsal.ts';
import { useLanguage, useWords } from '../../shell/language.ts';
import { WORDS as FORM_WORDS } from '../form/words.ts';
import { wordsIn } from '../items.ts';
import { useDraft } from '../use-draft.ts';
import { WORDS } from './words.ts';

interface Props {
  start: RehearsalStart;
  tiers: Tier[];
  onChange(start: RehearsalStart): void;
}

type Start = [from: RehearsalStart['from'], name: string | undefined];

export function StartSettings({ start, tiers, onChange }: Props): ReactNode {
  const words = useWords(WORDS);
  const { values } = useWords(FORM_WORDS);
  const language = useLanguage();
  const names = new Intl.DisplayNames(language, { type: 'language' });
  const { items, status } = useDraft();
  const phases = PHASES.map((phase): Start => [{ phase }, values[phase]]);
  const steps = items
    .filter(({ section, part }) => section === 'activities' && part === 'overview')
    .flatMap(({ id, group }) =>
      (['offer', ...STEPS] as const).map(
        (step): Start => [
          { activity: id.split('/')[0] ?? '', step },
          `${wordsIn(group, language)}: ${words.steps[step]}`,
        ],
      ),
    );

  function choice<Key extends keyof RehearsalStart>(
    key: Key,
    options: [RehearsalStart[Key], string | undefined][],
  ): ReactNode {
    return (
      <label className="field">
        {words.settings[key]}
        <select
          value={JSON.stringify(start[key])}
          onChange={({ target }) => onChange({ ...start, [key]: JSON.parse(target.value) })}
        >
          {options.map(([value, name]) => (
            <option key={JSON.stringify(value)} value={JSON.stringify(value)}>
              {name}
            </option>
          ))}
        </select>
      </label>
    );
  }

  return (
    <div className="studio-start">
      {choice('from', [...phases, ...steps])}
      {choice(
        'tier',
        tiers.map((tier) => [tier, words.tiers[tier]]),
      )}
      {choice(
        'language',
        status.languages.map((code) => [code, names.of(code)]),
      )}
      {choice(
        'audience',
        AUDIENCES.map((audience) => [audience, values[audience]]),
      )}
    </div>
  );
}
