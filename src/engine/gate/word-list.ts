import { escapePattern } from '../escape-pattern.ts';

const PARTICLE =
  '은|는|이|가|을|를|의|에게|에서|에|께서|께|와|과|도|만|으로|로|부터|까지|보다|처럼|같이|랑|나|야|여|요|서|한테|마저|조차|든|며';
const COPULA =
  '(?:이[네지니라란다며었오구던고나냐]|였|일세|일까|인[가데지]|입니|라[네지니는고]|란|예요)[가-힣]*';
const KOREAN_TAIL = `(?:들|님|때)?(?:${COPULA}|(?:${PARTICLE}){0,3})(?![가-힣])`;
/** A Korean word this long is never the innocent start of another. */
const SYLLABLES_OF_A_SURE_WORD = 3;

/** Letter case, accents and hyphens do not make another word: café, e-mail. */
function fold(text: string): string {
  return text
    .normalize('NFKD')
    .replace(/\p{Mn}|(?<=\p{L})-(?=\p{L})/gu, '')
    .normalize('NFC')
    .replace(/’/g, "'")
    .toLowerCase();
}

function patternFor(word: string): string {
  const literal = escapePattern(fold(word));
  if (!/[가-힣]$/.test(word)) {
    const plural = /(s|o|x|ch)$/i.test(word) ? '(?:e?s)?' : 's?';
    return `(?<![a-z])${literal}${plural}(?![a-z])`;
  }
  const isSure = word.length >= SYLLABLES_OF_A_SURE_WORD;
  return `(?<![가-힣])${literal}${isSure ? '' : `(?=${KOREAN_TAIL})`}`;
}

/** Finds listed words whole: with a particle or a plural after them, but not inside a longer word. */
export class WordList {
  readonly #words: RegExp | undefined;
  readonly #innocent: string[];

  constructor(words: string[], innocent: string[] = []) {
    this.#words = words.length > 0 ? new RegExp(words.map(patternFor).join('|')) : undefined;
    this.#innocent = innocent.map(fold);
  }

  find(text: string): string | undefined {
    const suspect = this.#innocent.reduce((rest, phrase) => rest.replaceAll(phrase, ' '), fold(text));
    return this.#words?.exec(suspect)?.[0];
  }
}
