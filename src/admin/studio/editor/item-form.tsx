import { type ReactNode, useMemo } from 'react';
import type { YamlMap } from '../../../content/edit/yaml-value.ts';
import { causeIn } from '../../../content/problem.ts';
import { readYaml } from '../../../content/read-yaml.ts';
import { useLanguage } from '../../shell/language.ts';
import { Members } from '../form/field.tsx';
import { FormContext, type FormSetting } from '../form/field-props.ts';
import { type Item, mapOf, wordsIn } from '../items.ts';
import { unsaved, useUnsaved } from '../unsaved.ts';
import { type Draft, useDraft } from '../use-draft.ts';
import { FactStanding } from './fact-standing.tsx';

/** Other files refer to an id, so it is changed in the YAML. The other two have their own buttons. */
const NOT_IN_FORMS = ['id', 'approved', 'withdrawn'];

export function ItemForm({ item, form }: { item: Item; form: NonNullable<Item['form']> }): ReactNode {
  const draft = useDraft();
  const language = useLanguage();
  const { path } = item;
  const { keys, schema, only } = form;
  const typed = useUnsaved().get(path)?.form;
  const value = typed?.keys.join() === keys.join() ? typed.value : form.value;
  const change = (next: YamlMap): void => unsaved.type(path, draft.saved[path] ?? '', keys, next);
  const setting = useMemo(() => settingOf(draft, path, language), [draft, path, language]);
  return (
    <FormContext value={setting}>
      {item.section === 'facts' && !item.part && <FactStanding item={item} fact={value} onChange={change} />}
      <Members
        keys={keys}
        schema={schema}
        value={value}
        only={only}
        without={NOT_IN_FORMS}
        onChange={(next) => change(mapOf(next))}
      />
    </FormContext>
  );
}

function settingOf({ status, findings, items, texts }: Draft, path: string, language: string): FormSetting {
  const offers = (wanted: Item[]): { id: string; title: string }[] =>
    wanted.map(({ id, title, group }) => ({
      id: id.replace('topic/', ''),
      title: wordsIn(title ?? group, language),
    }));
  const facts = offers(items.filter(({ section, part }) => section === 'facts' && !part));
  const [, sourcesText = ''] =
    [...texts].find(([each]) => /^personas\/[^/]+\/sources\.ya?ml$/i.test(each)) ?? [];
  const sources = Object.entries(mapOf(mapOf(readYaml(sourcesText).value).sources));
  return {
    languages: status.languages,
    ids: {
      facts,
      related: facts,
      topics: offers(items.filter(({ part }) => part === 'topic')),
      sources: sources.map(([id, source]) => ({ id, title: wordsIn(mapOf(source).title, language) })),
    },
    faults: [...findings.problems, ...findings.warnings].flatMap((problem) => {
      const { keys } = problem;
      if (problem.path !== path || !keys) return [];
      // Beside its field, a fault need not say where it is.
      return { keys, cause: causeIn(problem, language).replace(keys.join('.'), '').replace(/^:? /, '') };
    }),
  };
}
