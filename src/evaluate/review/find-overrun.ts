import { findLine } from '../../content/lookup.ts';
import type { Pack } from '../../content/pack.ts';
import type { Problem } from '../../content/problem.ts';
import type { ParsedFiles } from '../../content/read-files.ts';
import type { Situation } from '../../content/schema/situations.ts';
import { AUDIENCES } from '../../content/schema/vocabulary.ts';
import { wordingFor } from '../../content/wording.ts';
import { speakingMs } from '../../engine/narrate/speaking-time.ts';
import { usualMs } from '../../engine/plan/budget.ts';
import { defaultSettings } from '../../engine/settings.ts';
import { createState, type State } from '../../engine/state.ts';

const OPENING: Situation[] = ['welcome', 'ask-name', 'background'];
const CLOSING: Situation[] = ['closing', 'farewell'];

/** By the planner's own reckoning, for the language and audience that take longest, with no talk at all. */
export function findOverrun(files: ParsedFiles, pack: Pack): Problem[] {
  const file = files.visit[0]?.file;
  if (!file) return [];
  const states = pack.persona.languages.flatMap((language) =>
    AUDIENCES.map((audience) => createState(pack, { ...defaultSettings(pack), language, audience })),
  );
  const longestSeconds = (durationMs: (state: State) => number): number =>
    Math.ceil(Math.max(...states.map(durationMs)) / 1000);
  const { longest, closing } = pack.visit.seconds;
  const problems: Problem[] = [];

  const opening = longestSeconds((state) => sayingMs(pack, state, OPENING));
  const activities = pack.activities.map((activity) => ({
    id: activity.id,
    seconds: longestSeconds((state) => usualMs(pack, state, activity)),
  }));
  const needed = activities.reduce((sum, { seconds }) => sum + seconds, opening + closing);
  if (needed > longest) {
    const parts = (first: string, last: string): string =>
      [
        `${first} ${opening}`,
        ...activities.map(({ id, seconds }) => `${id} ${seconds}`),
        `${last} ${closing}`,
      ].join(', ');
    problems.push(
      file.problemAt(['seconds', 'longest'], {
        en: `is too short for the plan, which needs ${needed} s (${parts('opening', 'closing')}); raise it, or shorten or drop an activity`,
        ko: `계획이 시간 안에 들어가지 않습니다. ${needed}초가 필요합니다(${parts('첫인사', '마무리')}). 시간을 늘리거나 활동을 줄여 주세요`,
      }),
    );
  }

  const parting = longestSeconds((state) => sayingMs(pack, state, CLOSING));
  if (parting > closing) {
    problems.push(
      file.problemAt(['seconds', 'closing'], {
        en: `is too short for her closing and farewell, which take ${parting} s`,
        ko: `맺음말과 작별 인사를 하기에 짧습니다. ${parting}초가 필요합니다`,
      }),
    );
  }
  return problems;
}

function sayingMs(pack: Pack, { settings, language, pace }: State, situations: Situation[]): number {
  const variants = situations.flatMap((id) => findLine(pack, id)?.variants[0] ?? []);
  return speakingMs(variants.map((each) => wordingFor(each, settings.audience, language)).join(' '), pace);
}
