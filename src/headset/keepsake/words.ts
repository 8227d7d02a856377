const en = {
  mood: {
    arriving: 'Before you begin, how do you feel?',
    leaving: 'And how do you feel now?',
    scores: { 1: 'Very low', 2: 'Low', 3: 'So-so', 4: 'Good', 5: 'Very good' },
    use: 'It is kept with your visit. The staff see only averages.',
    skip: 'Skip',
  },
  keypad: {
    title: 'The code from your last visit',
    unknown: 'No keepsake has this code. Please check it.',
    'too-many-tries': 'Too many tries. Please wait a minute.',
    unreachable: 'Codes cannot be looked up just now.',
    erase: 'Erase',
    skip: 'Go on without it',
    enter: 'Enter',
  },
  code: {
    title: 'Your keepsake',
    scan: 'Scan this with your phone to open it.',
    openAt: (address: string) => `Ask the staff for your slip, or enter this code at ${address}`,
    askStaff: 'Ask the staff for your slip, which opens it on your phone.',
    returning: 'Bring the code next time, and you will be remembered.',
    done: 'Done',
  },
};

const ko: typeof en = {
  mood: {
    arriving: '시작하기 전에, 지금 기분이 어떠신가요?',
    leaving: '지금은 기분이 어떠신가요?',
    scores: { 1: '매우 나쁨', 2: '나쁨', 3: '보통', 4: '좋음', 5: '매우 좋음' },
    use: '관람 기록과 함께 보관하며, 직원은 평균만 봅니다.',
    skip: '건너뛰기',
  },
  keypad: {
    title: '지난번에 받으신 코드',
    unknown: '없는 코드입니다. 다시 확인해 주세요.',
    'too-many-tries': '시도가 너무 잦습니다. 1분 뒤에 해 주세요.',
    unreachable: '지금은 코드를 확인할 수 없습니다.',
    erase: '지우기',
    skip: '코드 없이 시작',
    enter: '확인',
  },
  code: {
    title: '기념품이 마련되었습니다',
    scan: '휴대전화로 QR 코드를 찍으면 열립니다.',
    openAt: (address) => `직원에게 안내지를 받으시거나 ${address}에 이 코드를 넣으세요.`,
    askStaff: '직원에게 안내지를 받으시면 휴대전화로 열 수 있습니다.',
    returning: '다음에 이 코드를 가져오시면 기억하고 맞이합니다.',
    done: '확인',
  },
};

export const WORDS = { ko, en };
