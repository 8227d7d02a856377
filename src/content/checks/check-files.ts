import type { Problem } from '../problem.ts';
import type { ParsedFiles } from '../read-files.ts';
import { COURT_PLACEHOLDERS, OPTIONAL_SITUATIONS, SITUATIONS } from '../schema/situations.ts';
import { checkActivity } from './check-activity.ts';
import { checkRules } from './check-rules.ts';
import { checkScript, checkWording } from './check-script.ts';
import { declareIds, type Ids } from './declare-ids.ts';

/** Finds what no schema can: the faults that lie between one entry and another. */
export function checkFiles(files: ParsedFiles, folder: string, problems: Problem[]): void {
  const ids = declareIds(files);
  checkFacts(files, ids);
  checkLines(files, ids);
  checkRules(files, ids);
  checkVisit(files, ids);
  for (const { file, data } of files['intents/']) {
    for (const [index, intent] of data.intents.entries()) {
      ids.line.expect(intent.reply, file, ['intents', index, 'reply']);
    }
  }
  for (const { file, data } of files.names) {
    for (const [index, name] of data.names.entries())
      ids.fact.expect(name.fact, file, ['names', index, 'fact']);
  }
  for (const situation of Object.keys(SITUATIONS).filter((id) => ids.line.lacks(id))) {
    const path = files['lines/'][0]?.file.path ?? `${folder}lines/lines.yaml`;
    problems.push({ path, line: 1, cause: `no file in lines/ has "${situation}", which every visit needs` });
  }
}

function checkFacts(files: ParsedFiles, ids: Ids): void {
  for (const { file, data } of files['facts/']) {
    for (const [index, fact] of data.facts.entries()) {
      const keys = ['facts', index];
      ids.source.expect(fact.sources, file, [...keys, 'sources']);
      checkWording(fact.answer, [], file, [...keys, 'answer']);
      if (fact.standing === 'attested' && fact.sources.length === 0) {
        file.report(keys, 'has no source; give one, or set its standing to imagined or unverified');
      }
      for (const id of fact.related.filter((each) => ids.fact.lacks(each))) {
        ids.fact.expect(id, file, [...keys, 'related']);
      }
    }
  }
}

function checkLines(files: ParsedFiles, ids: Ids): void {
  const placeholders = new Map<string, readonly string[]>(
    Object.entries({ ...SITUATIONS, ...OPTIONAL_SITUATIONS }),
  );
  for (const { file, data } of files['lines/']) {
    for (const [id, script] of Object.entries(data.lines)) {
      checkScript(script, [...(placeholders.get(id) ?? []), ...COURT_PLACEHOLDERS], ids, file, ['lines', id]);
    }
  }
}

function checkVisit(files: ParsedFiles, ids: Ids): void {
  for (const { file, data } of files.visit) {
    ids.activity.expect(data.activities, file, ['activities']);
    ids.fact.expect(data.starters, file, ['starters']);
    for (const [index, mission] of data.missions.entries()) {
      ids.fact.expect(mission.facts, file, ['missions', index, 'facts']);
    }
    if (new Set(data.activities).size < data.activities.length)
      file.report(['activities'], 'names one twice');
    if (data.seconds.shortest > data.seconds.longest)
      file.report(['seconds', 'shortest'], 'is over the longest');
    // An activity that this visit leaves out may be another persona's, with her facts and topics.
    for (const activity of files['activities/']) {
      if (data.activities.includes(activity.data.id)) checkActivity(activity, ids);
    }
  }
}
