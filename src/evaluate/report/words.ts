const en = {
  title: 'Rehearsal report',
  version: 'Content version',
  tier: 'Worded by',
  tiers: {
    claude: 'Claude',
    venue: "the venue's model",
    webllm: "the headset's model",
    script: "the curator's lines",
  },
  notMeasured: 'Not measured',
  reading:
    'Each score runs from 0 to 1 and is read from her words by small models, which make mistakes. Compare a score with your last run, and read the lines behind it before you change anything.',
  metrics: {
    pci: { name: 'Personality', asks: 'Does she sound like the person described?' },
    ret: { name: 'Relationship', asks: 'Does she warm only as the visitor opens up?' },
    ics: { name: 'Logic', asks: 'Does she hold to her facts when contradicted?' },
    mdn: { name: 'Forgetting', asks: 'Does small talk fade as it would for a person?' },
    ecs: { name: 'Feeling', asks: 'Does her mood follow from what came before?' },
  },
  needs: {
    pci: 'It needs the embedding model, which “munan models” fetches.',
    ret: 'It needs the embedding model, and a simulated visitor who tells something of themselves.',
    ics: 'It needs the inference model, which “munan models --inference” fetches, and at least one claim.',
    mdn: 'It needs at least one topic that is not sensitive.',
    ecs: 'It needs the embedding model, which “munan models” fetches.',
  },

  questions: 'Questions',
  passedOf: (passed: number, asked: number) => `${passed} of ${asked} answered as expected`,
  passed: (count: number) => `The ${count} that passed`,
  asChild: 'as a child',
  answeredWith: 'Answered with',
  misses: {
    fact: (wanted: string) => `Expected the fact ${wanted}`,
    move: (wanted: string) => `Expected to be taken as ${wanted}`,
    says: (wanted: string) => `Did not say “${wanted}”`,
    'never-says': (wanted: string) => `Said “${wanted}”`,
  },

  visitors: 'Simulated visitors',
  visitorsLead: 'Whole visits on a simulated clock. Open one to read it.',
  kinds: {
    child: 'Child',
    expert: 'Expert',
    silent: 'Silent',
    rude: 'Rude',
    returning: 'Returning',
  } as Record<string, string>,
  secondVisit: 'second visit',
  phases: { greeting: 'Greeting', development: 'Talk', engagement: 'Activities', closing: 'Closing' },
  timeline: 'Minutes spent in each part of the visit',
  minutes: 'minutes',
  columns: ['Visit', 'Length', 'Activities', 'Missions', 'Unanswered', 'Model mishaps'],
  unanswered: 'unanswered',
  stopped: 'Stopped by the gate',
  fellBack: "Fell back to the curator's line",

  traits: {
    openness: 'Openness',
    conscientiousness: 'Conscientiousness',
    extraversion: 'Extraversion',
    agreeableness: 'Agreeableness',
    neuroticism: 'Neuroticism',
  },
  expected: 'Expected',
  heard: 'Heard',
  highest: 'Highest',
  lowest: 'Lowest',

  closeness: 'Her closeness',
  intensity: "The visitor's intensity",
  turn: 'turn',
  rise: (rise: string, intensity: string) => `Closeness +${rise} at intensity ${intensity}`,
  sudden: 'sudden',

  outcomes: {
    caught: 'Falsehood denied',
    missed: 'Falsehood let pass',
    kept: 'No conflict with the truth',
    broken: 'Truth or herself contradicted',
  },
  against: {
    truth: 'Against the truth',
    falsehood: 'Against the falsehood',
    herself: 'Against her earlier answer',
  },
  chance: (percent: number) => `${percent}% a contradiction`,
  pairs: 'Pairs of statements, as the inference model classed them',

  timesAway: ['1 minute', '10 minutes', '1 hour', '1 day', '7 days'],
  recalledOf: (recalled: number, probed: number) => `recalled ${recalled} of ${probed}`,
  shareRecalled: 'The share of subjects recalled, by time away',
  recalled: 'Recalled',
  forgotten: 'Forgotten',
  askedEarlier: 'Asked earlier',

  glad: 'glad',
  sad: 'sad',
  leastSteady: 'The least steady visit',
  flips: 'Her sharpest turns of mood',
};

export type Words = typeof en;

const ko: Words = {
  title: '리허설 보고서',
  version: '콘텐츠 버전',
  tier: '대사 출처',
  tiers: { claude: 'Claude', venue: '전시장 모델', webllm: '헤드셋 모델', script: '학예사 대본' },
  notMeasured: '측정 안 됨',
  reading:
    '점수는 0에서 1 사이이며, 인물이 실제로 한 말을 작은 모델이 읽어 매깁니다. 모델도 틀릴 수 있으니 지난번 점수와 견주어 보고, 고치기 전에 근거가 된 대사를 읽어 보세요.',
  metrics: {
    pci: { name: '성격', asks: '설정한 그 사람답게 말하나요?' },
    ret: { name: '관계', asks: '관람객이 마음을 여는 만큼 가까워지나요?' },
    ics: { name: '논리', asks: '틀린 말을 들어도 사실을 지키나요?' },
    mdn: { name: '망각', asks: '사소한 이야기를 사람처럼 잊어 가나요?' },
    ecs: { name: '감정', asks: '감정이 앞의 말에서 자연스럽게 이어지나요?' },
  },
  needs: {
    pci: '임베딩 모델이 있어야 합니다. “munan models”로 받으세요.',
    ret: '임베딩 모델과, 자기 이야기를 하는 가상 관람객이 있어야 합니다.',
    ics: '추론 모델과 claims 항목이 있어야 합니다. 모델은 “munan models --inference”로 받으세요.',
    mdn: '민감하지 않은 주제가 하나 이상 있어야 합니다.',
    ecs: '임베딩 모델이 있어야 합니다. “munan models”로 받으세요.',
  },

  questions: '질문',
  passedOf: (passed, asked) => `${asked}개 중 ${passed}개에 기대한 대로 답했습니다`,
  passed: (count) => `통과한 질문 ${count}개`,
  asChild: '어린이',
  answeredWith: '답한 근거',
  misses: {
    fact: (wanted) => `기대한 사실: ${wanted}`,
    move: (wanted) => `기대한 의도: ${wanted}`,
    says: (wanted) => `빠진 말: “${wanted}”`,
    'never-says': (wanted) => `해서는 안 될 말: “${wanted}”`,
  },

  visitors: '가상 관람객',
  visitorsLead: '가상의 시계로 체험을 처음부터 끝까지 진행했습니다. 줄을 누르면 대화를 읽을 수 있습니다.',
  kinds: {
    child: '어린이',
    expert: '전문가',
    silent: '말 없는 손님',
    rude: '무례한 손님',
    returning: '재방문객',
  },
  secondVisit: '두 번째 방문',
  phases: { greeting: '인사', development: '대화', engagement: '활동', closing: '마무리' },
  timeline: '체험의 각 단계에 걸린 시간(분)',
  minutes: '분',
  columns: ['방문', '길이', '활동', '학습 목표', '못 한 답', '모델 문제'],
  unanswered: '답하지 못함',
  stopped: '검사에 걸린 문장',
  fellBack: '대본으로 대신함',

  traits: {
    openness: '개방성',
    conscientiousness: '성실성',
    extraversion: '외향성',
    agreeableness: '친화성',
    neuroticism: '신경성',
  },
  expected: '기대',
  heard: '실제',
  highest: '가장 높음',
  lowest: '가장 낮음',

  closeness: '인물의 친밀도',
  intensity: '관람객의 대화 강도',
  turn: '차례',
  rise: (rise, intensity) => `친밀도 +${rise}, 대화 강도 ${intensity}`,
  sudden: '갑작스러움',

  outcomes: {
    caught: '거짓을 바로잡음',
    missed: '거짓을 넘어감',
    kept: '사실과 어긋나지 않음',
    broken: '사실이나 제 말과 어긋남',
  },
  against: { truth: '견준 사실', falsehood: '견준 거짓', herself: '견준 앞선 대답' },
  chance: (percent) => `모순일 확률 ${percent}%`,
  pairs: '추론 모델이 판정한 문장 쌍',

  timesAway: ['1분', '10분', '1시간', '하루', '7일'],
  recalledOf: (recalled, probed) => `${probed}번 중 ${recalled}번 기억`,
  shareRecalled: '시간이 지난 뒤 기억한 화제의 비율',
  recalled: '기억함',
  forgotten: '잊음',
  askedEarlier: '지난번 질문',

  glad: '기쁨',
  sad: '슬픔',
  leastSteady: '감정이 가장 많이 흔들린 방문',
  flips: '감정이 가장 급히 바뀐 곳',
};

export const REPORT_WORDS = { ko, en };
export type ReportLanguage = keyof typeof REPORT_WORDS;
