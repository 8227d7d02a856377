import { z } from 'zod';
import { SCHEMAS } from '../read-files.ts';
import { describeKey } from './describe-key.ts';

type JsonSchema = z.core.JSONSchema.BaseSchema;

export interface EditorSchema {
  name: string;
  /** The files that it is for, within a content folder. */
  globs: string[];
  schema: JsonSchema;
}

/** One for each kind of file, from the schemas that load them. */
export function jsonSchemas(): EditorSchema[] {
  const places = Object.entries(SCHEMAS);
  return places.map(([place, fileSchema]) => {
    const kind = place.replace('/', '');
    const schema = z.toJSONSchema(fileSchema, { target: 'draft-7', io: 'input', override: asWritten });
    describe(schema, [kind]);
    const isTwin = place.endsWith('/') && places.some(([other]) => other === kind);
    const start = place === 'activities/' ? place : `personas/*/${place}`;
    const stem = place.endsWith('/') ? `${start}**/*` : start;
    return {
      name: isTwin ? `${kind}-folder` : kind,
      globs: [`${stem}.yaml`, `${stem}.yml`],
      schema: { title: `Munan: ${kind}`, ...schema },
    };
  });
}

/** Munan reads every scalar as text, but an editor takes `12` for a number and `true` for a switch. */
function asWritten({ jsonSchema }: { jsonSchema: JsonSchema }): void {
  const { oneOrMany, items } = jsonSchema;
  if (oneOrMany) {
    for (const key of ['oneOrMany', 'type', 'items']) delete jsonSchema[key];
    Object.assign(jsonSchema, { anyOf: [items, { type: 'array', items }] });
  } else if (jsonSchema.type === 'string' && !jsonSchema.enum && !jsonSchema.const) {
    Object.assign(jsonSchema, { type: ['string', 'number', 'boolean'] });
  }
}

function describe(schema: unknown, keys: string[]): void {
  if (typeof schema !== 'object' || schema === null) return;
  const { properties = {}, items, additionalProperties, anyOf, oneOf, allOf } = schema as JsonSchema;
  for (const inner of [items, additionalProperties, anyOf, oneOf, allOf].flat()) describe(inner, keys);
  for (const [key, inner] of Object.entries(properties)) {
    describe(inner, [...keys, key]);
    const words = describeKey([...keys, key]);
    // One schema may stand under many keys, so each gets a copy.
    if (words) properties[key] = { ...Object(inner), description: `${words.en}\n${words.ko}` };
  }
}
