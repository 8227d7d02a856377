import type { ContentFile } from '../../content/content-file.ts';
import type { Problem } from '../../content/problem.ts';
import type { ParsedFiles } from '../../content/read-files.ts';
import { textsUnder } from './files-in-use.ts';

/** Where a language may be left out, `kr` for `ko` would otherwise pass unseen, and never be used. */
export function findStrayLanguages(files: ParsedFiles, inUse: ContentFile[]): Problem[] {
  const languages = files.persona[0]?.data.languages ?? [];
  // A language that is written throughout, but switched off in persona.yaml, is no slip.
  const written = new Set([...languages, ...Object.keys(files.persona[0]?.data.name ?? {})]);
  if (written.size === 0) return [];
  return textsUnder(inUse, ['child', 'recording', 'gloss']).flatMap(({ file, keys, words }) =>
    words
      .filter(([language]) => /^[a-z]{2,3}$/.test(language) && !written.has(language))
      .map(([language]) =>
        file.problemAt([...keys, language], {
          en: `is never used, since her languages are ${languages.join(', ')}`,
          ko: `쓰이지 않습니다. 이 인물의 언어는 ${languages.join(', ')}입니다`,
        }),
      ),
  );
}

export function findUnheardRecordings(inUse: ContentFile[], hasFile: (name: string) => boolean): Problem[] {
  return textsUnder(inUse, ['recording']).flatMap(({ file, keys, words }) =>
    words
      .filter(([, name]) => !hasFile(name))
      .map(([language]) =>
        file.problemAt([...keys, language], {
          en: "names a file that is not in the persona's folder, so the line would be synthesised",
          ko: '인물 폴더에 없는 파일입니다. 이 대사는 합성 음성으로 나갑니다',
        }),
      ),
  );
}
