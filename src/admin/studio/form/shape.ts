import { z } from 'zod';
import { isYamlMap, type YamlValue } from '../../../content/edit/yaml-value.ts';
import { languageSchema, wordsSchema } from '../../../content/schema/scalars.ts';

export type Schema = z.core.$ZodType;

export interface Member {
  key: string;
  schema: Schema;
  isOptional: boolean;
}

/** What kind of control a schema calls for. The forms are drawn from the schemas, so they cannot fall behind. */
export type Shape =
  | { kind: 'words' | 'word' | 'number' | 'switch' }
  | { kind: 'choice'; options: string[] }
  | { kind: 'list' | 'languages'; item: Schema }
  | { kind: 'group'; members: Member[] };

export function shapeOf(schema: Schema, value?: YamlValue): Shape {
  if (schema instanceof z.ZodOptional || schema instanceof z.ZodDefault)
    return shapeOf(schema.unwrap(), value);
  if (schema instanceof z.ZodPipe) return shapeOf(schema.out, value);
  if (schema instanceof z.ZodBoolean) return { kind: 'switch' };
  if (schema instanceof z.ZodNumber) return { kind: 'number' };
  if (schema instanceof z.ZodEnum) return { kind: 'choice', options: schema.options.map(String) };
  if (schema instanceof z.ZodArray) return { kind: 'list', item: schema.element };
  if (schema instanceof z.ZodObject) {
    const members = Object.entries<Schema>(schema.shape).map(([key, member]) => ({
      key,
      schema: member,
      isOptional: z.safeParse(member, undefined).success,
    }));
    return { kind: 'group', members };
  }
  if (schema instanceof z.ZodRecord) return recordShape(schema, value);
  if (schema instanceof z.ZodDiscriminatedUnion) return shapeOf(optionFor(schema, value), value);
  return { kind: schema === wordsSchema ? 'words' : 'word' };
}

function recordShape(schema: z.ZodRecord, value: YamlValue | undefined): Shape {
  const { keyType, valueType } = schema;
  if (keyType === languageSchema) return { kind: 'languages', item: valueType };
  const keys =
    keyType instanceof z.ZodEnum ? keyType.options.map(String) : Object.keys(isYamlMap(value) ? value : {});
  const isOptional = schema.safeParse({}).success;
  return { kind: 'group', members: keys.map((key) => ({ key, schema: valueType, isOptional })) };
}

function optionFor({ options, def }: z.ZodDiscriminatedUnion, value: YamlValue | undefined): Schema {
  const given = isYamlMap(value) ? value[def.discriminator] : undefined;
  const fits = (option: Schema): boolean =>
    option instanceof z.ZodObject && z.safeParse(option.shape[def.discriminator], given).success;
  return options.find(fits) ?? z.object({});
}

/** What holds when the key is left out. */
export function usualValue(schema: Schema): unknown {
  return z.safeParse(schema, undefined).data;
}

/** Short controls share a row. */
export function isShort({ kind }: Shape): boolean {
  return kind === 'word' || kind === 'number' || kind === 'switch' || kind === 'choice';
}

/** A map whose keys the curator names has no field until one is written in the YAML. */
export function hasFields(schema: Schema): boolean {
  const shape = shapeOf(schema);
  return shape.kind !== 'group' || shape.members.length > 0;
}
