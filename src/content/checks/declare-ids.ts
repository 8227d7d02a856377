import type { ContentFile } from '../content-file.ts';
import type { ParsedFiles } from '../read-files.ts';
import { IdRegister } from './id-register.ts';

export type Ids = Record<
  'fact' | 'topic' | 'source' | 'line' | 'intent' | 'activity' | 'mission',
  IdRegister
>;

export function declareIds(files: ParsedFiles): Ids {
  const ids: Ids = {
    fact: new IdRegister('fact', !files.broken.has('facts/')),
    topic: new IdRegister('topic', !files.broken.has('facts/')),
    source: new IdRegister('source', !files.broken.has('sources')),
    line: new IdRegister('line', !files.broken.has('lines/')),
    intent: new IdRegister('intent', !files.broken.has('intents/')),
    activity: new IdRegister('activity', !files.broken.has('activities/')),
    mission: new IdRegister('mission', !files.broken.has('visit')),
  };
  const declareAll = (
    register: IdRegister,
    file: ContentFile,
    key: string,
    items: { id: string }[],
  ): void => {
    for (const [index, { id }] of items.entries()) register.declare(id, file, [key, index, 'id']);
  };

  for (const { file, data } of files['facts/']) {
    ids.topic.declare(data.topic.id, file, ['topic', 'id']);
    declareAll(ids.fact, file, 'facts', data.facts);
    for (const fact of data.facts) {
      if (fact.standing === 'unverified') ids.fact.withhold(fact.id, 'is unverified and so never spoken');
    }
  }
  for (const { file, data } of files.sources) {
    for (const id of Object.keys(data.sources)) ids.source.declare(id, file, ['sources', id]);
  }
  for (const { file, data } of files['lines/']) {
    for (const id of Object.keys(data.lines)) ids.line.declare(id, file, ['lines', id]);
  }
  for (const { file, data } of files['intents/']) declareAll(ids.intent, file, 'intents', data.intents);
  for (const { file, data } of files.visit) declareAll(ids.mission, file, 'missions', data.missions);
  for (const { file, data } of files.names) declareAll(new IdRegister('name'), file, 'names', data.names);
  for (const { file, data } of files['activities/']) {
    ids.activity.declare(data.id, file, ['id']);
    declareAll(new IdRegister('beat'), file, 'demonstrate', data.demonstrate);
    declareAll(new IdRegister('task'), file, 'tasks', data.tasks);
  }
  return ids;
}
