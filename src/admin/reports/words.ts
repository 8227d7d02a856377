import { REPORT_WORDS } from '../../protocol/report-words.ts';

const en = {
  ...REPORT_WORDS.en,
  title: 'Reports',
  spans: { 1: 'Today', 7: '7 days', 30: '30 days', 365: 'A year' },
  from: 'From',
  to: 'To',
  export: 'Export for Excel',
  none: 'No visit began on these days.',
  completion: 'Reached her farewell',
  length: 'Mean length',
  minutes: (minutes: string) => `${minutes} min`,
  seconds: (seconds: string) => `${seconds} s`,
  children: (count: string) => `${count} under 14`,
  ofFinished: 'of finished visits',
  today: 'Claude today',
  cap: (cap: string) => `daily cap ${cap}`,
  noCap: 'no cap',
  capped: 'Today’s cap is reached. Until midnight she speaks without Claude.',
  refusals: { 'bad-input': 'Choose a first day that is not after the last, at most ten years apart.' },
};

const ko: typeof en = {
  ...REPORT_WORDS.ko,
  title: '통계',
  spans: { 1: '오늘', 7: '7일', 30: '30일', 365: '1년' },
  from: '시작일',
  to: '종료일',
  export: '엑셀로 내보내기',
  none: '이 기간에 시작한 관람이 없습니다.',
  completion: '작별 인사까지 관람',
  length: '평균 관람 시간',
  minutes: (minutes) => `${minutes}분`,
  seconds: (seconds) => `${seconds}초`,
  children: (count) => `만 14세 미만 ${count}명`,
  ofFinished: '끝까지 관람한 경우',
  today: '오늘 Claude 비용',
  cap: (cap) => `하루 한도 ${cap}`,
  noCap: '한도 없음',
  capped: '오늘 한도에 닿았습니다. 자정까지 Claude 없이 진행합니다.',
  refusals: { 'bad-input': '시작일은 종료일보다 늦을 수 없고, 기간은 10년까지입니다.' },
};

export const WORDS = { ko, en };
