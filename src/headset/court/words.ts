const en = {
  seals: 'Your seals',
  sealCount: (earned: number, all: number) => `${earned} of ${all}`,
  tokens: (count: number) => (count === 1 ? '1 token' : `${count} tokens`),
  held: 'Yours',
  fiction: 'An invented story',
  secondsLeft: (seconds: number) => `${seconds} s`,
  burntOut: 'Take your time',
};

const ko: typeof en = {
  seals: '받은 낙관',
  sealCount: (earned, all) => `${all}개 중 ${earned}개`,
  tokens: (count) => `패 ${count}개`,
  held: '내 것',
  fiction: '지어낸 이야기',
  secondsLeft: (seconds) => `${seconds}초`,
  burntOut: '천천히 하셔도 됩니다',
};

export const WORDS = { ko, en };
