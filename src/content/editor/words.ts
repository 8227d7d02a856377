export const KEY_WORDS: Record<string, [en: string, ko: string]> = {};
