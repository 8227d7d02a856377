import { expect, it } from 'vitest';
import { hunksOf } from '../../../src/admin/studio/publish/hunks-of.ts';

it('marks only the changed word of a paragraph that is wrapped anew, and names its fact', () => {
  const head = 'facts:\n  - id: first\n  - id: second\n    note: >-\n';
  const [hunk] = hunksOf(
    `${head}      born in 1752 in\n      this hall\n`,
    `${head}      born in 1753\n      in this\n      hall\n`,
  );
  const shown = hunk.lines.map(
    ({ sign, pieces }) =>
      sign +
      pieces
        .map(({ text, isChanged }) => (isChanged ? `[${text}]` : text))
        .join('')
        .trim(),
  );
  expect(hunk.within).toBe('second');
  expect(shown.filter((line) => line[0] !== ' ').map((line) => line.replace(/[[\]]/g, ''))).toEqual([
    '-born in 1752 in',
    '-this hall',
    '+born in 1753',
    '+in this',
    '+hall',
  ]);
  expect(shown.join()).toMatch(/born in \[1752.*born in \[1753/);
  expect(shown.join()).not.toMatch(/\[(born|this|hall)/);
});
