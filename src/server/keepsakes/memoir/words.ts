/** The title of a chapter that no model wrote. */
export const PLAIN_TITLES: Record<string, string> & { en: string } = {
  en: 'What I remember',
  ko: '내가 기억하는 날들',
};
