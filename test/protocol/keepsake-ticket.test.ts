import { expect, test } from 'vitest';
import { CODE_ALPHABET, drawToken, typedCodeSchema } from '../../src/protocol/keepsake-ticket.ts';

test.each(['7K3M0-9XQ1D', ' 7k3mo 9xqld ', '7K3MO–9XQID', '７Ｋ３Ｍ０９ＸＱ１Ｄ', '7ㅏ3ㅡ0-9ㅌㅂ1ㅇ'])(
  '"%s" is one code',
  (typed) => {
    expect(typedCodeSchema.parse(typed)).toBe('7K3M09XQ1D');
  },
);

test.each(['', '7K3M0', '7K3M09XQ1DD', '7K3M09XQ1U', "' OR 1=1 --"])('"%s" is no code', (typed) => {
  expect(typedCodeSchema.safeParse(typed).success).toBe(false);
});

test('every character of a token is equally likely', () => {
  const everyByte = drawToken(256, (bytes) => bytes.map((_, index) => index));
  expect([...CODE_ALPHABET].map((letter) => everyByte.split(letter).length - 1)).toEqual(Array(32).fill(8));
});
