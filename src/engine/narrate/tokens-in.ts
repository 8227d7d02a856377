/** On the safe side for both languages: a Korean syllable is about a token, and so are three letters. */
export function tokensIn(text: string): number {
  const plain = text.match(/[ -~]/g)?.length ?? 0;
  return text.length - plain + Math.ceil(plain / 3);
}
