import { useSyncExternalStore } from 'react';
import { setValue } from '../../content/edit/edit-yaml.ts';
import { EditError } from '../../content/edit/source.ts';
import type { YamlMap, YamlValue } from '../../content/edit/yaml-value.ts';
import type { Fault } from '../../content/problem.ts';
import { Listeners } from '../../engine/visit/listeners.ts';
import type { Keys } from './items.ts';

/** A form's value is written into its file's text once the keys have rested for this long. */
const REST_MS = 400;

export interface UnsavedFile {
  /** The draft's text when the editing began. Null for a new file. */
  base: string | null;
  /** Null to remove the file. */
  text: string | null;
  /** The open form's value as typed, and the text that it is written into. */
  form?: { into: string; keys: Keys; value: YamlMap; isWritten: boolean };
  /** Why the form's value could not be written. */
  fault?: Fault;
  /** Items of the review queue that a new fact answers, once it is saved. */
  answers?: { items: number[]; fact: string }[];
}

export type UnsavedFiles = ReadonlyMap<string, UnsavedFile>;

/** What has been typed and not saved. It outlasts the page, so a look at the review queue loses nothing. */
class Unsaved {
  files: UnsavedFiles = new Map();
  readonly #changes = new Listeners<void>();
  #timer: ReturnType<typeof setTimeout> | undefined;

  readonly subscribe = (listener: () => void): (() => void) => this.#changes.add(listener);

  /** `saved` is the draft's text as the page has it. */
  write(path: string, saved: string | null, text: string | null, more: Partial<UnsavedFile> = {}): void {
    const { base = saved, answers } = this.files.get(path) ?? {};
    this.put(path, text === base ? undefined : { base, text, answers, ...more });
  }

  type(path: string, saved: string, keys: Keys, value: YamlMap): void {
    if (this.files.get(path)?.form?.keys.join() !== keys.join()) this.flush();
    const file = this.files.get(path) ?? { base: saved, text: saved };
    const into = file.form?.keys.join() === keys.join() ? file.form.into : (file.text ?? '');
    this.put(path, { ...file, form: { into, keys, value, isWritten: false } });
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.flush(), REST_MS);
  }

  /** Brings every text up to date with its form. */
  flush(): UnsavedFiles {
    for (const [path, file] of this.files) {
      const { form } = file;
      if (!form || form.isWritten) continue;
      try {
        const text = setValue(form.into, form.keys, trimmed(form.value));
        this.put(path, { ...file, text, form: { ...form, isWritten: true }, fault: undefined });
      } catch (error) {
        if (!(error instanceof EditError)) throw error;
        this.put(path, { ...file, fault: error.fault });
      }
    }
    return this.files;
  }

  put(path: string, file: UnsavedFile | undefined): void {
    const files = new Map(this.files);
    if (file) files.set(path, file);
    else files.delete(path);
    this.files = files;
    this.#changes.tell();
  }
}

/** Spaces left at the ends of typed words would have to be quoted. A block's own last line end is no such thing. */
function trimmed(value: YamlValue): YamlValue {
  if (typeof value === 'string') return value.replace(/^ +| +$/g, '');
  if (Array.isArray(value)) return value.map(trimmed);
  return Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, trimmed(inner)]));
}

export const unsaved = new Unsaved();

export function useUnsaved(): UnsavedFiles {
  return useSyncExternalStore(unsaved.subscribe, () => unsaved.files);
}

window.addEventListener('beforeunload', (event) => {
  if (unsaved.files.size > 0) event.preventDefault();
});
