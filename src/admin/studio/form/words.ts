import { KEY_NAMES } from './key-names.ts';
import { KEYWORD_NAMES } from './keyword-names.ts';

type Names = Partial<Record<string, string>>;

const HINTS: Record<string, [string, string]> = {
  child: ['Left empty, the adult’s words are used.', '비워 두면 어른에게 하는 말을 씁니다.'],
  asks: [
    'One on each line. The first is the wording of its card.',
    '한 줄에 하나씩. 첫 줄이 카드에 나옵니다.',
  ],
  terms: [
    'One on each line. It counts as taught once she has said them all in one sentence.',
    '한 줄에 하나씩. 한 문장에 모두 나오면 가르친 것으로 칩니다.',
  ],
  variants: [
    'She takes turns among them. {name} is the visitor’s name.',
    '번갈아 가며 말합니다. {name}은 관람객의 이름입니다.',
  ],
  recording: [
    'A sound file in her folder. A change of words retires it.',
    '인물 폴더 안의 소리 파일. 말을 고치면 쓰이지 않습니다.',
  ],
};

function column(pairs: Record<string, [string, string]>, index: 0 | 1): Names {
  return Object.fromEntries(Object.entries(pairs).map(([key, pair]) => [key, pair[index]]));
}

const en = {
  keys: column(KEY_NAMES, 0),
  values: column(KEYWORD_NAMES, 0),
  hints: column(HINTS, 0),
  more: 'Add…',
  addTo: (list: string) => `Add to ${list}`,
  remove: (name: string) => `Remove ${name}`,
  raise: (name: string) => `Move ${name} up`,
};

const ko: typeof en = {
  keys: column(KEY_NAMES, 1),
  values: column(KEYWORD_NAMES, 1),
  hints: column(HINTS, 1),
  more: '추가…',
  addTo: (list) => `${list} 추가`,
  remove: (name) => `${name} 삭제`,
  raise: (name) => `${name} 위로 옮기기`,
};

export const WORDS = { en, ko };
