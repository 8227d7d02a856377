import type { Fault } from './problem.ts';

/** The Korean for causes that schemas and checks state as a fixed English sentence. */
const KOREAN: Record<string, string> = {
  'is missing': '빠져 있습니다',
  'is empty': '비어 있습니다',
  'is over the limit': '제한 시간(limit)보다 깁니다',
  'is over the longest': '가장 긴 시간(longest)보다 깁니다',
  'names one twice': '같은 것이 두 번 들어 있습니다',
  'the file is missing': '파일이 없습니다',
  'there is no persona folder here': '인물 폴더가 없습니다',
  'is unverified and so never spoken': '확인되지 않은(unverified) 사실이라 말하지 않습니다',
  'has no source; give one, or set its standing to imagined or unverified':
    '출처가 없습니다. 출처를 적거나 standing을 imagined 또는 unverified로 바꿔 주세요',
  'must be true or false': 'true 또는 false여야 합니다',
  'must be a year': '연도여야 합니다',
  'must be one Chinese character': '한자 한 글자여야 합니다',
  'must be a language code, such as ko or en': 'ko, en 같은 언어 코드여야 합니다',
  'must be small letters and digits, joined by hyphens': '영문 소문자와 숫자를 붙임표(-)로 이어 써 주세요',
  'must be letter, calligraphy, greeting or tea': 'letter, calligraphy, greeting, tea 가운데 하나여야 합니다',
  'must be 1, the content format that this release reads': '1이어야 합니다. 이 버전이 읽는 콘텐츠 형식입니다',
  'needs at least one change': '변화가 하나 이상 있어야 합니다',
  'needs at least one choice': '선택지가 하나 이상 있어야 합니다',
  'must be a whole number': '정수여야 합니다',
  'must be one to four Chinese characters': '한자 한 글자에서 네 글자여야 합니다',
  'must be a colour in quotes, such as "#f4e9d0"': '"#f4e9d0"처럼 따옴표로 감싼 색이어야 합니다',
  'needs at least one variant': '표현(variant)이 하나 이상 있어야 합니다',
  'needs exactly one of say, wait and attempt': 'say, wait, attempt 가운데 하나만 있어야 합니다',
  'cannot be done: only kettle, cooling-bowl, teapot pour, only scoop scoops, and both need a "to"':
    '할 수 없는 동작입니다. pour는 kettle, cooling-bowl, teapot으로만, scoop은 scoop으로만 하며, 둘 다 "to"가 필요합니다',
};

/** The same for sentences with a value in them. */
const KOREAN_PATTERNS: [RegExp, string][] = [
  [/^must be a number from (\S+) to (\S+)$/, '$1에서 $2 사이의 수여야 합니다'],
  [/^is over the limit of (\d+)$/, '한도인 $1개를 넘습니다'],
  [
    /^is not one that is read; a persona's are (.*)$/,
    '읽지 않는 파일입니다. 인물 폴더에는 다음을 둡니다: $1',
  ],
  [/^stands beside (.*); keep one of the two$/, '$1 파일과 겹칩니다. 하나만 남겨 주세요'],
  [/^no file in lines\/ has (".*"), which every visit needs$/, '꼭 필요한 대사가 lines/에 없습니다: $1'],
  [/^choose one with --persona: (.*)$/, '--persona로 하나를 골라 주세요: $1'],
];

/** A sentence that has no Korean here is shown in English. */
export function faultOf(en: string): Fault {
  const [pattern, korean] = KOREAN_PATTERNS.find(([each]) => each.test(en)) ?? [];
  return { en, ko: KOREAN[en] ?? (pattern && korean ? en.replace(pattern, korean) : en) };
}

/** What an id may stand for. */
const KINDS: Record<string, string> = {
  fact: '사실',
  topic: '주제',
  source: '출처',
  line: '대사',
  intent: '의도',
  activity: '활동',
  mission: '미션',
  rule: '규칙',
  name: '이름',
  beat: '시범 단계',
  task: '과제',
  option: '선택지',
  theme: '편지 주제',
  phrase: '문구',
  number: '수',
  mark: '표시',
  seal: '낙관',
  offer: '제안',
  choice: '선택지',
  switch: '스위치',
  person: '인물',
  ware: '물건',
};

export function kindInKorean(kind: string): string {
  return KINDS[kind] ?? kind;
}
