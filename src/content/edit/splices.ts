import { isCollection, isMap, isPair, isScalar, isSeq, type ParsedNode } from 'yaml';
import { alignList, alignMap, isSame, type Slot } from './align.ts';
import { hang, renderBlock, renderFlow, renderFlowPair } from './render.ts';
import type { Entry, Source, Splice } from './source.ts';
import { isYamlMap, plainText, type YamlValue } from './yaml-value.ts';

/** A list or map in the file, beside what it is to become. */
interface Alignment {
  entries: Entry[];
  olds: YamlValue[];
  slots: Slot[];
}

/** The fewest changes to a list or map that make it `wanted`, or undefined if it has to be written anew. */
export function splicesWithin(
  source: Source,
  node: ParsedNode | null,
  old: YamlValue | undefined,
  wanted: YamlValue,
): Splice[] | undefined {
  if (isSame(old, wanted)) return [];
  const alignment = align(node, old, wanted);
  if (!isCollection(node) || !alignment?.slots.some(({ kept }) => kept !== undefined)) return undefined;
  return node.flow ? flowSplices(source, alignment) : blockSplices(source, source.startsOf(node), alignment);
}

function align(
  node: ParsedNode | null,
  old: YamlValue | undefined,
  wanted: YamlValue,
): Alignment | undefined {
  if (isSeq(node) && Array.isArray(old) && Array.isArray(wanted)) {
    return { entries: node.items, olds: old, slots: alignList(old, wanted) };
  }
  if (!isMap(node) || !isYamlMap(old) || !isYamlMap(wanted)) return undefined;
  const keys = node.items.map(({ key }) => plainText(String(key)));
  return { entries: node.items, olds: keys.map((key) => old[key] ?? ''), slots: alignMap(keys, wanted) };
}

function nodeOf(entry: Entry): ParsedNode | null {
  return isPair(entry) ? entry.value : entry;
}

function flowSplices(source: Source, { entries, olds, slots }: Alignment): Splice[] {
  const startOf = (entry: Entry): number => (isPair(entry) ? entry.key : entry).range[0];
  const render = ({ key, value }: Slot): string =>
    key === undefined ? renderFlow(value) : renderFlowPair(key, value);
  const splices: Splice[] = [];
  let next = 0;
  let added: string[] = [];
  for (const slot of slots) {
    const entry = entries[slot.kept ?? -1];
    if (slot.kept === undefined || !entry) {
      added.push(render(slot));
      continue;
    }
    const [from, to] = [startOf(entries[next] ?? entry), startOf(entry)];
    splices.push({ from, to, text: added.map((each) => `${each}, `).join('') });
    splices.push(
      ...(splicesWithin(source, nodeOf(entry), olds[slot.kept], slot.value) ?? [
        { from: to, to: source.endOf(entry), text: render(slot) },
      ]),
    );
    [next, added] = [slot.kept + 1, []];
  }
  const [from = 0, to = 0] = [entries[next - 1], entries.at(-1)].map((entry) => entry && source.endOf(entry));
  return [...splices, { from, to, text: added.map((each) => `, ${each}`).join('') }];
}

/** An entry of a block list or map, with the comments above it and beside it. */
interface Block {
  entry: Entry;
  start: number;
  top: number;
  bottom: number;
}

function blocksOf(source: Source, starts: number[], entries: Entry[]): Block[] {
  return entries.map((entry, index) => {
    const start = starts[index] ?? 0;
    const column = source.column(start);
    const comment = `${' '.repeat(column)}#`;
    let top = start;
    // What stands above the first key of a file or of an item speaks of the whole.
    while (index > 0 || (!isPair(entry) && source.slice(top - column, top).trim() === '')) {
      const above = source.lineStart(source.endOfLineAbove(top));
      if (above + column >= top || !source.slice(above, top).startsWith(comment)) break;
      top = above + column;
    }
    return { entry, start, top, bottom: source.lineEnd(source.endOf(entry)) };
  });
}

function blockSplices(source: Source, starts: number[], { entries, olds, slots }: Alignment): Splice[] {
  const blocks = blocksOf(source, starts, entries);
  const column = source.column(starts[0] ?? 0);
  const [lastButOne, last] = [blocks.at(-2), blocks.at(-1)];
  const isSpaced = lastButOne && last && /^\n *\n/.test(source.slice(lastButOne.bottom, last.top));
  const gap = `${isSpaced ? '\n' : ''}\n${' '.repeat(column)}`;
  const splices: Splice[] = [];
  let next = 0;
  let added: string[] = [];

  /** Takes out the entries from `next` up to `end`, and puts the added ones in their place. */
  const replaceUpTo = (end: number): void => {
    const above = blocks[next - 1];
    if (above) {
      splices.push({ from: above.bottom, to: above.bottom, text: added.map((each) => gap + each).join('') });
    } else {
      const top = blocks[0]?.top ?? 0;
      splices.push({ from: top, to: top, text: added.map((each) => each + gap).join('') });
    }
    // Only white space goes with an entry, so a comment that stands apart, such as a heading, stays.
    for (const { top, bottom } of blocks.slice(next, end)) {
      if (above) splices.push({ from: source.lineEnd(source.pastSpace(top, 'back')), to: bottom, text: '' });
      else splices.push({ from: top, to: source.pastSpace(bottom, 'on'), text: '' });
    }
    [next, added] = [end + 1, []];
  };

  for (const slot of slots) {
    const [block, moved] = [blocks[slot.kept ?? -1], blocks[slot.moved ?? -1]];
    if (slot.kept === undefined || !block) {
      added.push(moved ? source.slice(moved.top, moved.bottom) : hang(renderSlot(slot), column));
      continue;
    }
    replaceUpTo(slot.kept);
    const within = splicesWithin(source, nodeOf(block.entry), olds[slot.kept], slot.value);
    splices.push(...(within ?? [rewrite(source, block, slot)]));
  }
  replaceUpTo(blocks.length);
  return splices;
}

function renderSlot({ key, value }: Slot, folds = false): string {
  return renderBlock(key === undefined ? [value] : { [key]: value }, { folds });
}

/** Writes an entry anew in the manner of the old one, and keeps the comment beside it. */
function rewrite(source: Source, { entry, start, bottom }: Block, slot: Slot): Splice {
  const node = nodeOf(entry);
  const folds = isScalar(node) && node.type === 'BLOCK_FOLDED';
  const flows = isCollection(node) && node.flow && node.items.length > 0;
  const lead = slot.key === undefined ? '-' : `${renderFlow(slot.key)}:`;
  const written = flows ? `${lead} ${renderFlow(slot.value)}` : renderSlot(slot, folds);
  const remark = source.slice(source.endOf(entry), bottom).trimEnd();
  const text = hang(written, source.column(start)).replace(/$/m, () => remark);
  return { from: start, to: bottom, text };
}
