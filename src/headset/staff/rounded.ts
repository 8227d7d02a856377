/** To five places, which is finer than an eye can tell and a third of the text. NaN would be sent as null. */
export function rounded(numbers: Iterable<number>): number[] {
  return Array.from(numbers, (number) => Math.round(number * 1e5) / 1e5 || 0);
}
