import { createContext, use } from 'react';
import type { YamlValue } from '../../../content/edit/yaml-value.ts';
import type { Keys } from '../items.ts';
import type { Schema } from './shape.ts';

export interface FieldProps {
  label: string;
  /** From the top of the file. */
  keys: Keys;
  schema: Schema;
  value: YamlValue | undefined;
  /** Undefined leaves the key out. */
  onChange(value: YamlValue | undefined): void;
}

export interface FormSetting {
  languages: string[];
  /** What is wrong with the values of the open file, in the page's language. */
  faults: { keys: Keys; cause: string }[];
  /** The ids that a list may hold, by its key. */
  ids: Partial<Record<string, { id: string; title: string }[]>>;
}

export const FormContext = createContext<FormSetting>({ languages: [], faults: [], ids: {} });

/** The faults of the value itself, and with `inside` those of all that it holds. */
export function useFaults(keys: Keys, inside: boolean): string[] {
  const isHere = (at: Keys): boolean =>
    (inside || at.length === keys.length) && keys.every((key, depth) => at[depth] === key);
  return [...new Set(use(FormContext).faults.flatMap((fault) => (isHere(fault.keys) ? fault.cause : [])))];
}
