import type { z } from 'zod';
import type { Fault } from './problem.ts';
import { nearest, withSuggestion } from './suggest.ts';
import { faultOf } from './words.ts';

const SHAPES: Record<string, Fault> = {
  string: {
    en: 'must be text; put it in quotes if it holds ": " or starts with { or [',
    ko: '글이어야 합니다. ": "가 들어 있거나 {나 [로 시작하면 따옴표로 감싸 주세요',
  },
  array: { en: 'must be a list, such as [one, two]', ko: '[하나, 둘] 같은 목록이어야 합니다' },
};
const MAP: Fault = { en: 'must be a set of keys and values', ko: '키와 값의 묶음이어야 합니다' };

/** Plain words for an issue whose schema has none of its own. */
export function issueFault(issue: z.core.$ZodRawIssue): Fault {
  if (issue.input === undefined) return faultOf('is missing');
  if (issue.input === '') return faultOf('is empty');
  switch (issue.code) {
    case 'invalid_type':
      return SHAPES[issue.expected] ?? MAP;
    case 'invalid_value': {
      const values = issue.values.map(String);
      const list = values.join(', ');
      const fault = { en: `must be one of: ${list}`, ko: `다음 가운데 하나여야 합니다: ${list}` };
      return withSuggestion(fault, nearest(String(issue.input), values));
    }
    case 'too_big': {
      const [en, ko] = issue.origin === 'string' ? ['characters', '자'] : ['items', '개'];
      return {
        en: `is over the limit of ${issue.maximum} ${en}`,
        ko: `한도인 ${issue.maximum}${ko}를 넘습니다`,
      };
    }
    case 'too_small':
      return { en: `needs at least ${issue.minimum}`, ko: `${issue.minimum}개 이상 있어야 합니다` };
    default:
      return { en: 'is not allowed here', ko: '여기에 쓸 수 없습니다' };
  }
}

/** Between braces a comma ends the text, and what follows is taken for a key with no value. */
export const CUT_AT_COMMA: Fault = {
  en: 'is read as a key; between { and }, put text that holds a comma in quotes',
  ko: '키로 읽혔습니다. { } 안에서 쉼표가 든 글은 따옴표로 감싸 주세요',
};

export function unknownKeyFault(meant: string | undefined, known: string[]): Fault {
  const [en, ko] = ['is not a known key here', '여기에 쓸 수 없는 키입니다'];
  if (meant !== undefined) return withSuggestion({ en, ko }, meant);
  return { en: `${en}; choose from ${known.join(', ')}`, ko: `${ko}. 쓸 수 있는 키: ${known.join(', ')}` };
}
