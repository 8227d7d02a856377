import type { ParsedFiles } from '../read-files.ts';

/** What content may lean on outside its own YAML. */
export interface Holdings {
  /** `folder` is the persona's, which is tried before the files that ship. */
  hasFile(folder: string, name: string): boolean;
  hasStrokes(character: string): boolean;
}

export function checkHoldings(files: ParsedFiles, folder: string, holdings: Holdings): void {
  for (const { file, data } of files.persona) {
    for (const key of ['figure', 'room'] as const) {
      if (holdings.hasFile(folder, data[key])) continue;
      file.report([key], { en: `names a file that is not in ${folder}`, ko: `${folder}에 없는 파일입니다` });
    }
  }
  for (const { file, data } of files['activities/']) {
    if (data.kind === 'calligraphy' && !holdings.hasStrokes(data.character)) {
      file.report(['character'], {
        en: 'has no stroke data; try its traditional Chinese form',
        ko: '획 자료가 없는 글자입니다. 중국어 번체 자형으로 써 보세요',
      });
    }
  }
}
