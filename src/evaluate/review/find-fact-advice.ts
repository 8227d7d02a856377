import type { ContentFile } from '../../content/content-file.ts';
import { isYamlMap } from '../../content/edit/yaml-value.ts';
import type { Problem } from '../../content/problem.ts';
import type { ParsedFiles } from '../../content/read-files.ts';
import type { Fact } from '../../content/schema/fact.ts';
import { scriptSchema } from '../../content/schema/line.ts';
import { AUDIENCES } from '../../content/schema/vocabulary.ts';
import { wordingFor } from '../../content/wording.ts';
import { splitSentences } from '../../engine/gate/split-sentences.ts';

interface PlacedFact {
  fact: Omit<Fact, 'topic'>;
  file: ContentFile;
  index: number;
}

export function findFactAdvice(files: ParsedFiles, inUse: ContentFile[]): Problem[] {
  const facts = files['facts/'].flatMap(({ file, data }) =>
    data.facts.map((fact, index) => ({ fact, file, index })),
  );
  const spoken = facts.filter(({ fact }) => !fact.withdrawn && fact.standing !== 'unverified');
  const withdrawn = new Set(facts.filter(({ fact }) => fact.withdrawn).map(({ fact }) => fact.id));
  return [...spoken.flatMap(unteachable), ...sharedCards(spoken), ...linesThatTell(withdrawn, inUse)];
}

function unteachable({ fact, file, index }: PlacedFact): Problem[] {
  return Object.entries(fact.terms).flatMap(([language, terms]) => {
    const holdsAll = (sentence: string): boolean =>
      terms.every((term) => sentence.toLowerCase().includes(term.toLowerCase()));
    const audience = AUDIENCES.find((each) => {
      const answer = wordingFor(fact.answer, each, language);
      return answer !== '' && !splitSentences(answer).some(holdsAll);
    });
    if (!audience) return [];
    return file.problemAt(['facts', index, 'terms', language], {
      en: `are not all in one sentence of the ${audience}'s answer, so the fact never counts as taught`,
      ko: `${audience === 'adult' ? '어른' : '어린이'}용 대답에 이 낱말이 모두 든 문장이 없어, 들려주어도 배운 것으로 치지 않습니다`,
    });
  });
}

/** A card is asked as its words, so of two facts with the same card only one can answer. */
function sharedCards(facts: PlacedFact[]): Problem[] {
  const owners = new Map<string, string>();
  return facts.flatMap(({ fact, file, index }) =>
    Object.entries(fact.asks).flatMap(([language, [card = '']]) => {
      const words = card.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');
      const owner = owners.get(words) ?? fact.id;
      owners.set(words, owner);
      if (owner === fact.id) return [];
      return file.problemAt(['facts', index, 'asks', language, 0], {
        en: `is also the card of the fact "${owner}"`,
        ko: `"${owner}" 사실의 질문 카드와 같습니다`,
      });
    }),
  );
}

function linesThatTell(withdrawn: Set<string>, inUse: ContentFile[]): Problem[] {
  const problems: Problem[] = [];
  for (const file of withdrawn.size > 0 ? inUse : []) {
    file.walk((schema, value, keys) => {
      const told =
        schema === scriptSchema && isYamlMap(value) && Array.isArray(value.facts) ? value.facts : [];
      for (const id of told.map(String).filter((each) => withdrawn.has(each))) {
        problems.push(
          file.problemAt([...keys, 'facts'], {
            en: `names the withdrawn fact "${id}"; reword the line without it, and take it off this list`,
            ko: `철회된 "${id}" 사실을 담은 대사입니다. 그 내용을 빼고 고쳐 쓴 뒤 이 목록에서 지워 주세요`,
          }),
        );
      }
    });
  }
  return problems;
}
