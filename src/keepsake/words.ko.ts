import { LIMITS } from '../protocol/keepsake-page.ts';
import type { en } from './words.en.ts';

export const ko: typeof en = {
  locale: 'ko-KR',
  languageName: '한국어',
  pageTitle: '문안 기념품',
  cover: {
    slip: '문안',
    lead: '기념첩',
    title: (host) => `${host}께 문안드린 날`,
    guest: (name) => `${name} 님`,
  },
  plaque: { caption: (character) => `손수 쓴 글씨, ${character}` },
  parting: { from: (host) => `${host}의 작별 인사` },
  seals: {
    title: '받은 낙관',
    count: (earned, inAll) =>
      earned < inAll
        ? `${inAll}개 가운데 ${earned}개를 받았습니다. 나머지는 다음 걸음을 기다립니다.`
        : `${inAll}개를 모두 받았습니다.`,
  },
  letter: {
    title: '내가 쓴 편지',
    legend: '謹封',
    partial: '직접 하신 말씀은 보관하지 않아, 카드에서 고른 글귀만 실었습니다.',
  },
  earlierVisit: {
    title: (date) => `${date}의 문안`,
    expiry: (date) => `이날의 기록은 ${date}까지 보관합니다.`,
  },
  learnt: {
    title: '들은 이야기',
    imagined: '전시를 위한 상상',
    contested: '학설이 갈림',
    sources: '출처',
  },
  memoir: {
    title: '나의 회고록',
    notice: '회고록 초고가 나왔습니다',
    invitation: (waiting, chapters) => {
      if (waiting > 0) return '기억을 하나 더 보태 주시면 글 한 편으로 엮어 드립니다.';
      return chapters > 0
        ? '기억이 더 모이면 다음 글을 엮어 드립니다.'
        : '누구의 삶이든 적어 둘 만합니다. 기억 몇 가지면 첫 글이 됩니다.';
    },
    writing: '초고를 쓰고 있습니다. 다 되면 이곳에 나타납니다.',
    delayed: '초고가 늦어지고 있습니다. 들려주신 기억은 잘 보관하고 있으니 나중에 다시 열어 보세요.',
    stories: '들려주신 그대로의 기억',
    usedIn: (chapter) => `제${chapter}장에 실림`,
  },
  storyForm: {
    title: '기억 보태기',
    label: '어떤 일이 떠오르시나요?',
    maySend:
      '초고를 쓰도록 이 기억을 미국 Anthropic사의 인공지능 Claude에 보내는 데 동의합니다. 동의하지 않으면 쓰신 글을 그대로 엮습니다.',
    add: '이 기억 남기기',
  },
  chapter: {
    draft: '초고',
    read: '초고 읽기',
    photo: '글쓴이가 고른 사진',
    byModel: '글쓴이가 들려준 이야기로 인공지능이 쓴 글입니다.',
    byModelEdited: '글쓴이가 들려준 이야기로 인공지능이 초고를 쓰고, 글쓴이가 다듬었습니다.',
    byVisitor: '글쓴이의 말을 그대로 엮었습니다.',
    edit: '고치기',
    addPhoto: '사진 넣기',
    removePhoto: '사진 빼기',
    publish: '펴내기',
    aboutPublishing: '펴낸 글만 인쇄, 저장, 공유할 수 있습니다. 펴내기만 해서는 남에게 공개되지 않습니다.',
    erase: '이 글 지우기',
    eraseWarning:
      '이 글과 사진, 글의 바탕이 된 기억을 회고록에서 지웁니다. 박물관이 보관한 대화 기록까지 지우려면 기념품을 지워 주세요.',
    share: '링크로 공유하기',
    link: '이 링크로는 이 글만 볼 수 있습니다',
    send: '링크 보내기',
    stopSharing: '공유 그만하기',
    unpublish: '초고로 되돌리기',
  },
  editor: { title: '제목', text: '본문', cancel: '취소', save: '고친 글 저장' },
  colophon: {
    title: '다시 오실 때',
    returning:
      '다음에 이 코드를 알려 주시면 기억하고 맞이합니다. 이 기념품을 여는 열쇠이기도 하니 혼자만 간직하세요.',
    save: '파일로 간직하기',
    fileName: 'munan-keepsake.html',
    print: '인쇄하기',
    expiry: (date) => `이 기념품은 ${date}에 지워집니다. 파일로 간직하면 언제든 볼 수 있습니다.`,
    erase: '내 기념품 지우기',
    eraseWarning:
      '기념품과 박물관이 보관한 말씀을 지금 모두 지웁니다. 되돌릴 수 없으며, 코드와 공유 링크도 더는 쓸 수 없습니다.',
  },
  confirm: { keep: '그대로 두기', erase: '지우기' },
  codeForm: {
    title: '기념품 열기',
    label: '관람을 마칠 때 받은 코드',
    open: '열기',
    instead: '코드로 열기',
  },
  messages: {
    opening: { title: '펼치는 중…', body: '' },
    unreachable: {
      title: '박물관에 연결할 수 없습니다',
      body: '인터넷 연결을 확인해 주세요. 잠시 뒤 다시 시도합니다.',
    },
    unknown: {
      title: '기념품을 찾을 수 없습니다',
      body: '보관 기간이 끝났거나 지워졌을 수 있습니다. 방금 관람을 마치셨다면 아직 도착하지 않았을 수도 있습니다.',
    },
    unshared: { title: '공유 중인 글이 아닙니다', body: '글쓴이가 공유를 그만두었을 수 있습니다.' },
    deleted: { title: '기념품을 지웠습니다', body: '찾아 주셔서 고맙습니다. 평안히 지내세요.' },
  },
  trouble: {
    unreachable: '박물관에 연결하지 못했습니다. 다시 시도해 주세요.',
    unknown:
      '찾을 수 없습니다. 보관 기간이 끝났거나 지워졌을 수 있고, 헤드셋에서 아직 도착하지 않았을 수도 있습니다.',
    'bad-code': '코드는 영문과 숫자 열 자리입니다.',
    'too-many-tries': '시도가 너무 잦습니다. 1분 뒤에 다시 해 주세요.',
    'too-often': '요청이 너무 잦습니다. 1분 뒤에 다시 해 주세요.',
    'bad-input': '비어 있거나 너무 긴 칸이 있습니다.',
    'too-large': `너무 큽니다. 사진은 ${LIMITS.photoBytes / 1e6}MB까지 넣을 수 있습니다.`,
    'not-a-photo': '파일을 읽을 수 없습니다. JPEG, PNG, WebP 사진을 골라 주세요.',
    'too-many-stories': `기억은 ${LIMITS.stories}개까지 남길 수 있습니다.`,
    'no-memoir': '이 기념품에는 회고록이 없습니다.',
    unread: '먼저 초고를 읽어 주세요.',
    published: '고치려면 초고로 되돌려 주세요.',
    draft: '먼저 글을 펴내 주세요.',
  },
};
