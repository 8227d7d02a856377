/** What a spreadsheet program would run as a formula, or turn into a number or a date, behind any apostrophes. */
const LIVE = /^'*(?:[=+\-@＝＋－＠\t\r]|\d[\d\s.,:/%eE+-]*$|(?:true|false)$)/i;

/** An apostrophe in front keeps it as text. */
export function makeInert(text: string): string {
  return LIVE.test(text) ? `'${text}` : text;
}

export function restore(text: string): string {
  return text.startsWith("'") && LIVE.test(text) ? text.slice(1) : text;
}
