import { diffArrays } from 'diff';
import { stringify } from 'safe-stable-stringify';
import { isYamlMap, type YamlMap, type YamlValue } from './yaml-value.ts';

/** One entry of a list or map as it is to be. */
export interface Slot {
  key?: string;
  value: YamlValue;
  /** The entry that it takes the place of. These rise from slot to slot. */
  kept?: number;
  /** An equal entry that stood elsewhere, whose comments come along. */
  moved?: number;
}

export function isSame(a: YamlValue | undefined, b: YamlValue | undefined): boolean {
  return stringify(a) === stringify(b);
}

/** Old keys keep the file's order. A new one follows the key that comes before it in `wanted`. */
export function alignMap(oldKeys: string[], wanted: YamlMap): Slot[] {
  const places = new Map(oldKeys.map((key, index) => [key, index]));
  const runs: Slot[][] = [];
  for (const [key, value] of Object.entries(wanted)) {
    const kept = places.get(key);
    if (kept !== undefined || runs.length === 0) runs.push([]);
    runs.at(-1)?.push({ key, value, kept });
  }
  return runs.sort(([a], [b]) => (a?.kept ?? -1) - (b?.kept ?? -1)).flat();
}

function identityOf(value: YamlValue): string {
  return isYamlMap(value) && typeof value.id === 'string' ? `#${value.id}` : `${stringify(value)}`;
}

/** An item is known by its id if it has one. One that takes another's place is an edit of it. */
export function alignList(old: YamlValue[], wanted: YamlValue[]): Slot[] {
  const [before, after] = [old.map(identityOf), wanted.map(identityOf)];
  const places = new Map(before.map((identity, index) => [identity, index]));
  const staying = new Set(after);
  const slots: Slot[] = wanted.map((value) => ({ value }));
  let oldIndex = 0;
  let newIndex = 0;
  let vacant: number[] = [];
  for (const { added, removed, value: identities } of diffArrays(before, after)) {
    for (const identity of identities) {
      const slot = removed ? undefined : slots[newIndex++];
      if (!slot) {
        if (!staying.has(identity)) vacant.push(oldIndex);
        oldIndex++;
      } else if (!added) {
        slot.kept = oldIndex++;
        vacant = [];
      } else {
        const place = places.get(identity);
        if (place === undefined) slot.kept = vacant.shift();
        else if (isSame(old[place], slot.value)) slot.moved = place;
      }
    }
  }
  return slots;
}
