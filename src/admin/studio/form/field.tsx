import { ArrowUp, Plus, Trash2 } from 'lucide-react';
import { type ReactNode, use, useState } from 'react';
import type { YamlMap, YamlValue } from '../../../content/edit/yaml-value.ts';
import { useLanguage, useWords } from '../../shell/language.ts';
import { listOf, mapOf, wordsIn } from '../items.ts';
import { AbsentFields } from './absent-fields.tsx';
import { Faults } from './faults.tsx';
import { type FieldProps, FormContext, useFaults } from './field-props.ts';
import { IdsField } from './ids-field.tsx';
import { ScalarField } from './scalar-field.tsx';
import { hasFields, isShort, type Member, type Schema, shapeOf } from './shape.ts';
import { WORDS } from './words.ts';

/** Her words come before how they are delivered. */
const LEADING = ['answer', 'variants', 'adult', 'child', 'asks', 'terms', 'sources'];
/** They are optional, but a curator should not have to look for them. */
const ALWAYS_SHOWN = ['child', 'sources', 'standing'];

function Field(props: FieldProps): ReactNode {
  const shape = shapeOf(props.schema, props.value);
  if (shape.kind !== 'list' && shape.kind !== 'languages' && shape.kind !== 'group')
    return <ScalarField {...props} />;
  const item = shape.kind === 'list' ? shapeOf(shape.item) : undefined;
  if (item && isShort(item))
    return <IdsField {...props} options={item.kind === 'choice' ? item.options : undefined} />;
  return (
    <Fieldset {...props} kind={shape.kind}>
      {shape.kind === 'group' && <Members {...props} />}
      {shape.kind === 'languages' && <Languages {...props} schema={shape.item} />}
      {shape.kind === 'list' && <Entries {...props} schema={shape.item} />}
    </Fieldset>
  );
}

function Fieldset({
  label,
  keys,
  kind,
  children,
}: FieldProps & { kind: string; children: ReactNode }): ReactNode {
  const hint = useWords(WORDS).hints[String(keys.at(-1))];
  return (
    <fieldset data-spot={keys.at(-1)} className={`studio-set studio-set-${kind}`}>
      <legend>
        {label} {hint && <small>{hint}</small>}
      </legend>
      <Faults causes={useFaults(keys, false)} />
      {children}
    </fieldset>
  );
}

/** New keys fall into `order`, and the last one to go takes the map with it. */
function changed(
  map: YamlMap,
  order: string[],
  key: string,
  value: YamlValue | undefined,
): YamlMap | undefined {
  const entries = [...new Set([...order, ...Object.keys(map)])].flatMap((each) => {
    const held = each === key ? value : map[each];
    return held === undefined ? [] : [[each, held]];
  });
  return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}

/** The fields of a map. An optional one that is not there waits behind a button. */
export function Members(
  props: Omit<FieldProps, 'label'> & { only?: string[]; without?: string[] },
): ReactNode {
  const { keys, schema, value, onChange, only, without = [] } = props;
  const words = useWords(WORDS);
  const map = mapOf(value);
  const [opened, setOpened] = useState<string[]>([]);
  const shape = shapeOf(schema, value);
  const all = shape.kind === 'group' ? shape.members : [];
  const rank = ({ key, schema: inner }: Member): number => {
    if (only) return only.indexOf(key);
    if (LEADING.includes(key)) return LEADING.indexOf(key) - LEADING.length;
    return Number(isShort(shapeOf(inner)) && key !== 'id');
  };
  const members = all
    .filter(({ key }) => only?.includes(key) ?? !without.includes(key))
    .sort((a, b) => rank(a) - rank(b));
  const isShown = ({ key, isOptional }: Member): boolean =>
    !isOptional || key in map || ALWAYS_SHOWN.includes(key) || opened.includes(key);
  const labelOf = (key: string): string => words.keys[key] ?? words.values[key] ?? key;
  const order = all.map(({ key }) => key);
  const set = (key: string, inner: YamlValue | undefined): void => {
    // A field that has been emptied stays under the caret.
    if (!opened.includes(key)) setOpened([...opened, key]);
    onChange(changed(map, order, key, inner));
  };
  const absent = members.filter((member) => !isShown(member) && hasFields(member.schema));
  return (
    <div className="studio-members">
      {members.filter(isShown).map(({ key, schema: inner }) => (
        <Field
          key={key}
          label={labelOf(key)}
          keys={[...keys, key]}
          schema={inner}
          value={map[key]}
          onChange={(next) => set(key, next)}
        />
      ))}
      <AbsentFields
        names={absent.map(({ key }) => [key, labelOf(key)])}
        onOpen={(key) => setOpened([...opened, key])}
      />
    </div>
  );
}

/** The same thing in each of her languages, side by side. */
function Languages({ label, keys, schema, value, onChange }: FieldProps): ReactNode {
  const names = new Intl.DisplayNames(useLanguage(), { type: 'language' });
  const { languages } = use(FormContext);
  const map = mapOf(value);
  return (
    <div className="studio-languages">
      {languages.map((language) => (
        <ScalarField
          key={language}
          label={names.of(language) ?? language}
          within={label}
          language={language}
          keys={[...keys, language]}
          schema={schema}
          value={map[language]}
          onChange={(next) => onChange(changed(map, languages, language, next))}
        />
      ))}
    </div>
  );
}

function emptyFor(schema: Schema): YamlValue {
  return shapeOf(schema).kind === 'words' ? '' : {};
}

/** A list whose entries can be added, moved and removed. */
function Entries({ label, keys, schema, value, onChange }: FieldProps): ReactNode {
  const words = useWords(WORDS);
  const entries = listOf(value);
  const set = (next: YamlValue[]): void => onChange(next.length > 0 ? next : undefined);
  return (
    <>
      {entries.map((entry, index) => {
        const name = `${label} ${index + 1}`;
        const inner = { label: name, keys: [...keys, index], schema, value: entry };
        const take = (next: YamlValue | undefined): void =>
          set(entries.with(index, next ?? emptyFor(schema)));
        const raise = (): void => set(entries.toSpliced(index, 1).toSpliced(index - 1, 0, entry));
        return (
          <section key={name} data-spot={wordsIn(mapOf(entry).id, '')} className="studio-entry">
            <div className="row studio-entry-head">
              <b>{index + 1}</b>
              <code>{wordsIn(mapOf(entry).id, '')}</code>
              <button
                type="button"
                className="quiet"
                aria-label={words.raise(name)}
                disabled={index === 0}
                onClick={raise}
              >
                <ArrowUp aria-hidden />
              </button>
              <button
                type="button"
                className="quiet"
                aria-label={words.remove(name)}
                onClick={() => set(entries.toSpliced(index, 1))}
              >
                <Trash2 aria-hidden />
              </button>
            </div>
            {shapeOf(schema, entry).kind === 'group' ? (
              <Members {...inner} onChange={take} />
            ) : (
              <ScalarField {...inner} isLabelUnseen onChange={take} />
            )}
          </section>
        );
      })}
      <button type="button" className="studio-add" onClick={() => set([...entries, emptyFor(schema)])}>
        <Plus aria-hidden />
        {words.addTo(label)}
      </button>
    </>
  );
}
