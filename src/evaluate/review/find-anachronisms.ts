import type { ContentFile } from '../../content/content-file.ts';
import type { Problem } from '../../content/problem.ts';
import type { ParsedFiles } from '../../content/read-files.ts';
import type { MoveKind } from '../../content/schema/vocabulary.ts';
import { WordList } from '../../engine/gate/word-list.ts';
import { textsUnder, type WrittenText } from './files-in-use.ts';

/** She answers these in plain words, out of character, and may speak of the headset and the museum. */
const PLAIN_MOVES: MoveKind[] = ['ask-if-ai', 'distress', 'help'];

/** The gate holds models to her time, but never sees the curator's own words. This does. */
export function findAnachronisms(files: ParsedFiles, inUse: ContentFile[]): Problem[] {
  const gate = files.gate[0]?.data;
  if (!gate) return [];
  const list = new WordList(Object.values(gate.anachronisms).flat(), Object.values(gate.innocent).flat());
  const isExempt = exemptionsOf(files);
  return textsUnder(inUse, ['adult', 'child', 'subject'])
    .filter((text) => !isExempt(text))
    .flatMap(({ file, keys, words }) =>
      words.flatMap(([language, text]) => {
        const word = list.find(text);
        if (word === undefined) return [];
        return file.problemAt([...keys, language], {
          en: `has the anachronism "${word}"; reword it, or add the phrase to "innocent" in gate.yaml`,
          ko: `시대에 맞지 않는 말이 있습니다: "${word}". 고쳐 쓰거나 gate.yaml의 innocent에 그 구절을 넣어 주세요`,
        });
      }),
    );
}

/** Her plain answers, and the facts that she never speaks. */
function exemptionsOf(files: ParsedFiles): (text: WrittenText) => boolean {
  const isPlain = (move: MoveKind): boolean => PLAIN_MOVES.includes(move);
  const intents = files['intents/'].flatMap(({ data }) => data.intents).filter(({ move }) => isPlain(move));
  const rules = files.rules.flatMap(({ data }) => data.rules).filter(({ when }) => when.move?.every(isPlain));
  const plainLines = new Set([
    ...PLAIN_MOVES.map((move) => `reply-${move}`),
    ...intents.map(({ reply }) => reply),
    ...rules.flatMap((rule) => rule.then.flatMap(({ reply, say }) => [reply, say])),
  ]);
  const factsIn = new Map(files['facts/'].map(({ file, data }) => [file, data.facts]));
  return ({ file, keys: [group, key] }) => {
    if (group === 'lines') return plainLines.has(String(key).toLowerCase());
    const fact = group === 'facts' ? factsIn.get(file)?.[Number(key)] : undefined;
    return fact?.withdrawn === true || fact?.standing === 'unverified';
  };
}
