import { Plus, X } from 'lucide-react';
import { type ReactNode, use, useId, useState } from 'react';
import { useWords } from '../../shell/language.ts';
import { listOf, wordsIn } from '../items.ts';
import { Faults } from './faults.tsx';
import { type FieldProps, FormContext, useFaults } from './field-props.ts';
import { WORDS } from './words.ts';

/** A list of ids or keywords, as chips, with those that would do on offer. */
export function IdsField({
  label,
  keys,
  value,
  onChange,
  options,
}: FieldProps & { options?: string[] }): ReactNode {
  const words = useWords(WORDS);
  const id = useId();
  const [typed, setTyped] = useState('');
  const known = use(FormContext).ids[String(keys.at(-1))] ?? [];
  const offered = options?.map((option) => ({ id: option, title: words.values[option] ?? option })) ?? known;
  const held = listOf(value).map((each) => wordsIn(each, ''));
  const set = (ids: string[]): void => onChange(ids.length > 0 ? ids : undefined);
  const add = (): void => {
    if (typed.trim() && !held.includes(typed.trim())) set([...held, typed.trim()]);
    setTyped('');
  };
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      <div className="row studio-chips">
        {[...new Set(held)].map((each) => (
          <button
            key={each}
            type="button"
            title={offered.find((offer) => offer.id === each)?.title}
            aria-label={words.remove(each)}
            onClick={() => set(held.filter((other) => other !== each))}
          >
            {words.values[each] && options ? words.values[each] : each}
            <X aria-hidden />
          </button>
        ))}
        <span>
          <input
            id={id}
            list={`${id}-offered`}
            value={typed}
            onChange={({ target }) => setTyped(target.value)}
            onKeyDown={({ key, nativeEvent }) => key === 'Enter' && !nativeEvent.isComposing && add()}
            onBlur={add}
          />
          <button type="button" className="quiet" aria-label={words.addTo(label)} onClick={add}>
            <Plus aria-hidden />
          </button>
        </span>
        <datalist id={`${id}-offered`}>
          {offered.map((offer) => (
            <option key={offer.id} value={offer.id} label={offer.title} />
          ))}
        </datalist>
      </div>
      <Faults causes={useFaults(keys, true)} />
    </div>
  );
}
