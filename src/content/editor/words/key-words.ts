/** What each key means. `when.move` is `move` anywhere below `when`, and the nearest such name wins. */
export type KeyWords = Record<string, [en: string, ko: string]>;
