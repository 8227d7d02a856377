import type { ErrorCode, YAMLError } from 'yaml';
import { FILE_LIMITS } from './file-limits.ts';
import type { Fault } from './problem.ts';

const { characters, depth, aliases } = FILE_LIMITS;

export const YAML_FAULTS = {
  tooLong: {
    en: `the file is over the limit of ${characters} characters; split it into several files`,
    ko: `파일이 한도인 ${characters}자를 넘습니다. 여러 파일로 나눠 주세요`,
  },
  tooDeep: {
    en: `the file nests deeper than the limit of ${depth} levels`,
    ko: `중첩이 한도인 ${depth}단계를 넘습니다`,
  },
  tooManyAliases: {
    en: `the file has more than the limit of ${aliases} aliases`,
    ko: `별칭이 한도인 ${aliases}개를 넘습니다`,
  },
  expandsTooFar: {
    en: `the file has aliases that expand past the limit of ${characters} characters`,
    ko: `별칭을 풀면 한도인 ${characters}자를 넘습니다`,
  },
  secondDocument: {
    en: 'the file goes on after a line of "---"; remove that line, or move the rest to another file',
    ko: '"---" 줄 뒤에 내용이 더 있습니다. 그 줄을 지우거나 나머지를 다른 파일로 옮겨 주세요',
  },
  lostAlias: (name: string): Fault => ({
    en: `the file has an alias, *${name}, with no whole &${name} above it; put text that starts with * in quotes`,
    ko: `*${name} 별칭이 가리킬 &${name} 값이 위에 없습니다. *로 시작하는 글은 따옴표로 감싸 주세요`,
  }),
  repeatedKey: (key: string, line: number): Fault => ({
    en: `the key "${key}" repeats the one on line ${line}`,
    ko: `"${key}" 키가 ${line}행에 이미 있습니다`,
  }),
  cutAtHash: (text: string): Fault => ({
    en: `the text ends at "${text.slice(-20)}", since # begins a comment; put it in quotes if more belongs to it`,
    ko: `#부터는 주석이어서 글이 "${text.slice(-20)}"에서 끝납니다. 뒤도 글의 일부라면 따옴표로 감싸 주세요`,
  }),
};

const QUOTE_IT: Fault = {
  en: 'Put text in quotes if it holds ": " or starts with a sign or a quotation mark',
  ko: '": "가 들어 있거나 기호나 따옴표로 시작하는 글은 전체를 따옴표로 감싸 주세요',
};
const LINE_IT_UP: Fault = {
  en: 'Check that it lines up with its neighbours, and that brackets above it are closed',
  ko: '들여쓰기가 이웃 줄과 맞는지, 위에서 연 괄호를 닫았는지 확인해 주세요',
};
const REMEDIES: Partial<Record<ErrorCode, Fault>> = {
  TAB_AS_INDENT: { en: 'Use spaces', ko: '들여쓰기는 탭 대신 빈칸으로 해 주세요' },
  BAD_INDENT: LINE_IT_UP,
  MULTILINE_IMPLICIT_KEY: LINE_IT_UP,
  MISSING_CHAR: {
    en: 'Look for a missing colon, dash, comma, bracket or closing quote',
    ko: '쌍점, 붙임표, 쉼표, 괄호, 닫는 따옴표가 빠지지 않았는지 확인해 주세요',
  },
  BLOCK_AS_IMPLICIT_KEY: {
    en: `${QUOTE_IT.en}, and check the indent of the next line`,
    ko: `${QUOTE_IT.ko}. 다음 줄의 들여쓰기도 확인해 주세요`,
  },
};

export function syntaxFault({ code, message }: YAMLError): Fault {
  const remedy = REMEDIES[code] ?? QUOTE_IT;
  return {
    en: `is not valid YAML: ${message}. ${remedy.en}`,
    ko: `올바른 YAML이 아닙니다. ${remedy.ko} (${message})`,
  };
}
