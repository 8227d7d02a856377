import { SLIP_DAYS } from '../../protocol/keepsake-desk.ts';

const en = {
  locale: 'en-GB',
  title: 'Keepsakes',
  recent: {
    title: `The last ${SLIP_DAYS} days`,
    headset: 'Headset',
    everyHeadset: 'Every headset',
    none: 'A keepsake appears here as soon as a visit begins.',
    noAddress:
      'No public address is set, so QR codes lead to this page’s own server, which a visitor’s phone may not reach. An administrator can set one in Set-up.',
    underWay: 'Under way',
    returning: 'Returning',
    chapterReady: 'Chapter ready',
    slip: 'Slip',
    earlier: 'Earlier',
    later: 'Later',
  },
  dialog: {
    title: 'Keepsake slip',
    unknown: `There is no slip for this visit. It may not have arrived from the headset yet, be over ${SLIP_DAYS} days old, or have been deleted.`,
    theirsAlone:
      'It opens the visitor’s letter and memoir. Check the headset and time, and show it to them alone.',
    headset: (name: string) => `Headset: ${name}`,
    print: 'Print',
  },
  slip: {
    title: (host: string) => `A call on ${host}`,
    qr: 'QR code of the keepsake',
    scan: 'Scan to open your keepsake',
    returning: 'Bring this code next time, and you will be remembered.',
    expiry: (date: string) => `Kept until ${date}`,
  },
  moods: {
    title: 'Mood by week',
    before: 'The week before',
    after: 'The week after',
    arriving: 'On arriving',
    leaving: 'On leaving',
    none: 'Nobody gave a mood in this week.',
    scale: 'Means, from 1 (very low) to 5 (very good).',
    answers: (count: number) => (count === 1 ? '1 answer' : `${count} answers`),
    shifts: (better: number, same: number, worse: number) =>
      `Of those who answered twice, ${better} left feeling better, ${same} the same and ${worse} worse.`,
  },
  erase: {
    title: 'Delete a visitor’s data',
    code: 'The visitor’s code',
    ask: 'Delete…',
    warning:
      'This deletes the keepsake, the memoir, the moods and the record of every visit made with this code. It cannot be undone.',
    confirm: (code: string) => `Delete ${code}`,
    done: (visits: number) => `Deleted, with ${visits === 1 ? '1 visit' : `${visits} visits`}.`,
    refusals: {
      'bad-code': 'A code has ten letters and digits.',
      unknown:
        'No keepsake has this code. It may have expired or been deleted, or its headset may not have connected since.',
    },
  },
};

const ko: typeof en = {
  locale: 'ko-KR',
  title: '기념품',
  recent: {
    title: `최근 ${SLIP_DAYS}일`,
    headset: '헤드셋',
    everyHeadset: '모든 헤드셋',
    none: '관람이 시작되면 바로 이곳에 나타납니다.',
    noAddress:
      '공개 주소가 없어 QR 코드가 이 화면의 서버를 가리킵니다. 관람객의 휴대전화에서는 열리지 않을 수 있습니다. 관리자가 설정에서 주소를 넣을 수 있습니다.',
    underWay: '관람 중',
    returning: '재방문',
    chapterReady: '초고 나옴',
    slip: '안내지',
    earlier: '이전 시간',
    later: '이후 시간',
  },
  dialog: {
    title: '안내지',
    unknown: `이 관람의 안내지가 없습니다. 헤드셋에서 아직 도착하지 않았거나, ${SLIP_DAYS}일이 지났거나, 지워졌을 수 있습니다.`,
    theirsAlone: '관람객의 편지와 회고록이 열립니다. 헤드셋과 시각을 확인하고 본인에게만 보여 주세요.',
    headset: (name) => `헤드셋: ${name}`,
    print: '인쇄',
  },
  slip: {
    title: (host) => `${host}께 문안드린 날`,
    qr: '기념품 QR 코드',
    scan: '찍으면 기념품이 열립니다',
    returning: '다음에 이 코드를 가져오시면 기억하고 맞이합니다.',
    expiry: (date) => `${date}까지 보관합니다`,
  },
  moods: {
    title: '주간 기분',
    before: '이전 주',
    after: '다음 주',
    arriving: '들어올 때',
    leaving: '나갈 때',
    none: '이 주에는 기분을 답한 관람객이 없습니다.',
    scale: '1(매우 나쁨)부터 5(매우 좋음)까지의 평균입니다.',
    answers: (count) => `${count}명`,
    shifts: (better, same, worse) =>
      `두 번 다 답한 관람객 가운데 좋아짐 ${better}명, 그대로 ${same}명, 나빠짐 ${worse}명입니다.`,
  },
  erase: {
    title: '관람객 정보 삭제',
    code: '관람객의 코드',
    ask: '삭제…',
    warning: '이 코드의 기념품, 회고록, 기분 기록과 모든 관람 기록을 지웁니다. 되돌릴 수 없습니다.',
    confirm: (code) => `${code} 삭제`,
    done: (visits) => `관람 ${visits}건과 함께 삭제했습니다.`,
    refusals: {
      'bad-code': '코드는 영문과 숫자 열 자리입니다.',
      unknown:
        '이 코드의 기념품이 없습니다. 보관 기간이 끝났거나 이미 지워졌을 수 있고, 헤드셋이 아직 서버에 연결되지 않았을 수도 있습니다.',
    },
  },
};

export const WORDS = { ko, en };
