/** At most so many items, taken evenly from the whole list. */
export function spread<Item>(items: Item[], most: number): Item[] {
  const count = Math.min(most, items.length);
  const wanted = new Set(
    Array.from({ length: count }, (_, index) => Math.floor((index * items.length) / count)),
  );
  return items.filter((_, index) => wanted.has(index));
}
