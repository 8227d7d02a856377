/** Titles and sentences are written to sit inside others, and need a capital when they stand first. */
export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
