/** The text editor's own phrases, which are English unless it is given others. */
export const WORDS: Record<'en' | 'ko', Record<string, string>> = {
  en: {},
  ko: {
    Find: '찾기',
    Replace: '바꿀 말',
    next: '다음',
    previous: '이전',
    all: '모두',
    'match case': '대소문자 구분',
    regexp: '정규식',
    'by word': '낱말 단위',
    replace: '바꾸기',
    'replace all': '모두 바꾸기',
    close: '닫기',
    'Go to line': '줄 번호로 이동',
    go: '이동',
    'Fold line': '접기',
    'Unfold line': '펼치기',
    Diagnostics: '문제',
    'No diagnostics': '문제 없음',
  },
};
