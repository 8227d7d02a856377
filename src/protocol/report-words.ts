const en = {
  day: 'Day',
  visits: 'Visits',
  finished: 'Finished',
  unfinished: 'Left early',
  cost: 'Claude’s cost',
  leftAt: 'Where people leave',
  missions: 'Missions learnt',
  languages: 'Languages',
  tiers: 'Who worded her lines',
  sentences: 'Sentences',
  waits: 'Waits',
  turns: 'Turns',
  median: 'Usual (median)',
  p95: 'Slow (95th percentile)',
  phases: {
    greeting: 'Welcome',
    development: 'Talk',
    engagement: 'Choosing an activity',
    closing: 'Closing',
  },
  tierNames: { claude: 'Claude', venue: 'Venue model', webllm: 'Headset model', script: 'Curator’s lines' },
  stages: { hearing: 'Hearing', wording: 'Wording', voicing: 'Voicing' },
};

const ko: typeof en = {
  day: '날짜',
  visits: '관람',
  finished: '끝까지 관람',
  unfinished: '중간에 떠남',
  cost: 'Claude 비용',
  leftAt: '관람객이 떠난 지점',
  missions: '배운 주제',
  languages: '언어',
  tiers: '대사를 지은 곳',
  sentences: '문장',
  waits: '기다린 시간',
  turns: '횟수',
  median: '보통 (중앙값)',
  p95: '느릴 때 (상위 5%)',
  phases: { greeting: '맞이', development: '담소', engagement: '체험 고르기', closing: '마무리' },
  tierNames: { claude: 'Claude', venue: '전시관 모델', webllm: '헤드셋 모델', script: '학예사 대사' },
  stages: { hearing: '알아듣기', wording: '대사 짓기', voicing: '소리 내기' },
};

/** The page and the workbook that it exports name things alike. */
export const REPORT_WORDS = { ko, en };
