import { z } from 'zod';

const MONTHS = 'january february march april may june july august september october november december'.split(
  ' ',
);
const TIME_OF_DAY = /(t|\s+)(오[전후] )?\d{1,2}:\d\d.*$/;
const WEEKDAY = /^(mon|tue|wed|thu|fri|sat|sun)[a-z]*,? |\(.\)$|\s.요일$/;

/** Every day that the words could mean, as year, month and day. */
function readings(words: string): number[][] {
  const date = words.toLowerCase().replace(TIME_OF_DAY, '').replace(WEEKDAY, '').trim();
  const parts = date
    .replace(/^(\d{4})(\d\d)(\d\d)$/, '$1-$2-$3')
    .replace(/(?<=\d)(st|nd|rd|th)\b/, '')
    .split(/[\s./,년월일-]+/)
    .filter(Boolean);
  const [first = '', second = '', third = ''] = parts;
  const named = (part: string): number =>
    part.length < 3 ? 0 : MONTHS.findIndex((month) => month.startsWith(part)) + 1;
  if (parts.length !== 3) return [];
  if (/^\d{4}$/.test(first)) return [[Number(first), named(second) || Number(second), Number(third)]];
  if (!/^\d{4}$/.test(third)) return [];
  const monthFirst = [Number(third), named(first) || Number(first), Number(second)];
  return [monthFirst, [Number(third), named(second) || Number(second), Number(first)]];
}

function isoDate([year, ...rest]: number[]): string {
  return [year, ...rest.map((part) => String(part).padStart(2, '0'))].join('-');
}

/** `2026-03-04`, `2026. 3. 4.`, `2026년 3월 4일` and `4 March 2026` are one day. `03/04/2026` is refused. */
export const dateSchema = z
  .string()
  .max(60)
  .normalize('NFKC')
  .transform((words, context) => {
    const days = new Set(readings(words).map(isoDate));
    const [day, other] = [...days].filter((each) => z.iso.date().safeParse(each).success);
    if (day && !other) return day;
    const fault = other
      ? {
          en: `"${words}" may be ${day} or ${other}; write one of those`,
          ko: `"${words}"은(는) ${day}일 수도, ${other}일 수도 있습니다. 둘 중 하나로 써 주세요`,
        }
      : {
          en: `"${words}" is not a date; write it as 2026-03-24`,
          ko: `"${words}"은(는) 날짜가 아닙니다. 2026-03-24처럼 써 주세요`,
        };
    context.addIssue({ code: 'custom', message: fault.en, params: { korean: fault.ko } });
    return z.NEVER;
  });
