import type { Fault } from '../../content/problem.ts';

/** The last sheet of a workbook, for somebody who was sent it and has nothing else. */
export const GUIDE: string[][] = [
  ['', '한국어', 'English'],
  [
    'facts',
    '한 행이 사실 하나입니다. 칸을 고치거나 맨 아래에 새 행을 더하세요. 행이나 열을 지워도 파일은 바뀌지 않습니다.',
    'One row is one fact. Edit cells, or add rows at the end. Deleting a row or a column changes nothing in the files.',
  ],
  [
    'id, topic',
    '기존 사실에서는 바꾸지 마세요. 새 사실에는 영문 소문자와 붙임표로 된 새 id와 이미 있는 topic을 적습니다.',
    'Leave them as they are. A new fact needs a new id, in small letters and hyphens, and a topic that exists.',
  ],
  [
    'answer, child',
    '어른에게, 어린이에게 하는 대답입니다. child가 비어 있으면 answer로 말합니다.',
    'The answer to an adult, and to a child. An empty child cell falls back to the answer.',
  ],
  [
    'sources',
    'sources 시트의 이름을 쉼표로 나누어 적습니다. 새 출처는 그 시트 맨 아래에 더하세요.',
    'Names from the sources sheet, with commas between. Add a new source at the end of that sheet.',
  ],
  [
    'standing',
    'attested: 출처가 있음. imagined: 감정이나 전시의 설정. unverified: 확인 전이라 말하지 않음.',
    'attested: it has sources. imagined: a feeling, or the exhibit’s choice. unverified: never spoken.',
  ],
  [
    'approved',
    '검토한 사람과 날짜(2026-03-24)입니다. 대답만 고치면 이전 승인은 지워집니다.',
    'Who checked it, and when (2026-03-24). Changing an answer alone clears its earlier approval.',
  ],
  [
    'withdrawn',
    'yes라고 적으면 그 사실을 더는 말하지 않습니다.',
    'Write yes, and the fact is no longer spoken.',
  ],
  [
    'asks, terms',
    '한 줄에 하나씩 적습니다(Alt+Enter). asks의 첫 줄이 질문 카드가 됩니다.',
    'One to a line (Alt+Enter). The first line of asks is the question card.',
  ],
  [
    'stamp',
    '고치지 마세요. 내보낸 뒤 파일에서 바뀐 내용을 이 시트가 덮어쓰지 않게 해 줍니다.',
    'Leave it. It stops this sheet from undoing changes made in the files since the export.',
  ],
];

export const SHEET_FAULTS = {
  noHeader: {
    en: 'no row is a header, with "id" and at least one more column such as "answer.ko"; begin from an exported sheet',
    ko: '"id"와 "answer.ko" 같은 열 이름이 있는 머리글 행이 없습니다. 내보낸 시트에서 시작해 주세요',
  },
  twoSheets: {
    en: 'two sheets of the workbook hold facts; keep one',
    ko: '사실이 든 시트가 둘입니다. 하나만 남겨 주세요',
  },
  noId: { en: 'the row has no id', ko: '이 행에 id가 없습니다' },
  headless: {
    en: 'the row has a cell under no heading; in CSV, text with a separator in it needs quotes',
    ko: '머리글이 없는 열에 값이 있습니다. CSV에서는 구분 기호가 든 글을 따옴표로 감싸야 합니다',
  },
  repeatedColumn: (name: string): Fault => ({
    en: `the column "${name}" stands twice`,
    ko: `"${name}" 열이 둘입니다`,
  }),
  unknownColumn: (name: string): Fault => ({
    en: `the column "${name}" is not one that is read`,
    ko: `"${name}" 열은 읽지 않습니다`,
  }),
  repeatedId: (id: string, row: number): Fault => ({
    en: `the id "${id}" repeats that of row ${row}`,
    ko: `id "${id}": ${row}행에 이미 있습니다`,
  }),
  becameDate: (column: string): Fault => ({
    en: `${column} was turned into a date; format the cell as text, and type it again`,
    ko: `${column}: 날짜로 바뀌었습니다. 셀 서식을 텍스트로 바꾸고 다시 입력해 주세요`,
  }),
  unknownTopic: (id: string, topics: string[]): Fault => ({
    en: `the new fact "${id}" needs one of these topics: ${topics.join(', ')}`,
    ko: `새 사실 "${id}"에는 다음 주제 가운데 하나가 필요합니다: ${topics.join(', ')}`,
  }),
  movedTopic: (topic: string): Fault => ({
    en: `topic must stay "${topic}"; move a fact to another topic in the files`,
    ko: `topic: "${topic}" 그대로여야 합니다. 다른 주제로 옮기려면 파일에서 옮겨 주세요`,
  }),
  conflict: (column: string): Fault => ({
    en: `${column} has also changed in the files since the export; export again, or clear this row's stamp to overwrite`,
    ko: `${column}: 내보낸 뒤 파일에서도 바뀌었습니다. 다시 내보내거나, 덮어쓰려면 이 행의 stamp를 지워 주세요`,
  }),
  keptNewer: (column: string): Fault => ({
    en: `${column} has changed in the files since the export, and stays as it is there`,
    ko: `${column}: 내보낸 뒤 파일에서 바뀌었으므로 파일의 내용을 그대로 둡니다`,
  }),
  keptSource: (id: string): Fault => ({
    en: `the source "${id}" differs from the one in sources.yaml, which stays; a sheet only adds sources`,
    ko: `"${id}" 출처가 sources.yaml과 다르지만 파일의 것을 그대로 둡니다. 시트로는 출처를 더하기만 합니다`,
  }),
};
