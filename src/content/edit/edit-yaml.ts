import type { KeyPath } from '../content-file.ts';
import type { Fault } from '../problem.ts';
import { isSame } from './align.ts';
import { renderBlock } from './render.ts';
import { EditError, Source } from './source.ts';
import { splicesWithin } from './splices.ts';
import { isYamlMap, toYamlValue, type YamlValue } from './yaml-value.ts';

// Each function returns a text in which comments, order and every untouched line are as they were, byte for byte.

/** A change to an anchored value reaches its aliases, which a second pass writes out as they were. */
const PASSES = 2;

const TOO_INTRICATE: Fault = {
  en: 'This change cannot be made without disturbing the rest of the file. Edit it as text.',
  ko: '파일의 다른 부분을 건드리지 않고는 이렇게 고칠 수 없습니다. 글로 직접 고쳐 주세요.',
};

export function readValue(text: string, keys: KeyPath = []): YamlValue | undefined {
  return keys.reduce<YamlValue | undefined>(childOf, new Source(text).value);
}

/** Only what differs is rewritten, so `value` may be a whole entry or file. Undefined removes the value. */
export function setValue(text: string, keys: KeyPath, value: unknown): string {
  return change(text, keys, () => (value === undefined ? undefined : toYamlValue(value)));
}

/** The last key is the index that the item will have. One past the end, or more, appends it. */
export function insertValue(text: string, keys: KeyPath, value: unknown): string {
  return change(text, keys.slice(0, -1), (list) =>
    (Array.isArray(list) ? list : list ? [list] : []).toSpliced(Number(keys.at(-1)), 0, toYamlValue(value)),
  );
}

export function removeValue(text: string, keys: KeyPath): string {
  return setValue(text, keys, undefined);
}

type Update = (old: YamlValue | undefined) => YamlValue | undefined;

function change(text: string, keys: KeyPath, update: Update): string {
  let [edited, source] = [text, new Source(text)];
  const wanted = updated(source.value, keys, update) ?? {};
  for (let pass = 0; !isSame(source.value, wanted); pass++) {
    if (pass === PASSES) throw new EditError(TOO_INTRICATE);
    const { root } = source;
    const [from, to] = root ? [root.range[0], source.endOf(root)] : [edited.length, edited.length];
    const opening = from === to && /[^\r\n]$/.test(edited) ? '\n' : '';
    const whole = { from, to, text: opening + renderBlock(wanted) + (to === edited.length ? '\n' : '') };
    edited = source.spliced(splicesWithin(source, root, source.value, wanted) ?? [whole]);
    source = new Source(edited);
  }
  return edited;
}

function childOf(parent: YamlValue | undefined, key: PropertyKey): YamlValue | undefined {
  if (Array.isArray(parent)) return parent[Number(key)];
  return isYamlMap(parent) && Object.hasOwn(parent, key) ? parent[String(key)] : undefined;
}

function updated(parent: YamlValue | undefined, keys: KeyPath, update: Update): YamlValue | undefined {
  const [key, ...rest] = keys;
  if (key === undefined) return update(parent);
  const old = childOf(parent, key);
  const child = updated(old, rest, update);
  if (child === old) return parent;
  if (Array.isArray(parent) || (typeof key === 'number' && !isYamlMap(parent))) {
    const list = Array.isArray(parent) ? parent : [];
    return list.toSpliced(Number(key), 1, ...(child === undefined ? [] : [child]));
  }
  const { [String(key)]: _old, ...others } = isYamlMap(parent) ? parent : {};
  return child === undefined ? others : { ...(isYamlMap(parent) ? parent : {}), [key]: child };
}
