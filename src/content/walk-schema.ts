import { z } from 'zod';
import type { KeyPath } from './content-file.ts';
import { isYamlMap, type YamlValue } from './edit/yaml-value.ts';

export type Visitor = (schema: z.core.$ZodType, value: YamlValue, keys: KeyPath) => void;

/** Visits each list and map of a file, as written, with the schema that is meant for it. The file need not be valid. */
export function walkSchema(
  schema: z.core.$ZodType,
  value: YamlValue,
  visit: Visitor,
  keys: KeyPath = [],
): void {
  if (typeof value === 'string') return;
  visit(schema, value, keys);
  const same = innerSchema(schema, value);
  if (same) {
    walkSchema(same, value, visit, keys);
  } else if (schema instanceof z.ZodArray && Array.isArray(value)) {
    for (const [index, item] of value.entries()) walkSchema(schema.element, item, visit, [...keys, index]);
  } else if (isYamlMap(value)) {
    for (const [key, inner] of Object.entries(value)) {
      const child = schemaUnder(schema, key);
      if (child) walkSchema(child, inner, visit, [...keys, key]);
    }
  }
}

function innerSchema(schema: z.core.$ZodType, value: YamlValue): z.core.$ZodType | undefined {
  if (schema instanceof z.ZodOptional || schema instanceof z.ZodDefault) return schema.unwrap();
  if (schema instanceof z.ZodPipe) return schema.in instanceof z.ZodTransform ? schema.out : schema.in;
  if (!(schema instanceof z.ZodDiscriminatedUnion) || !isYamlMap(value)) return undefined;
  const key = schema.def.discriminator;
  return schema.options.find(
    (option) => z.safeParse(schemaUnder(option, key) ?? z.never(), value[key]).success,
  );
}

function schemaUnder(schema: z.core.$ZodType, key: string): z.core.$ZodType | undefined {
  if (schema instanceof z.ZodRecord) return schema.valueType;
  return schema instanceof z.ZodObject && Object.hasOwn(schema.shape, key) ? schema.shape[key] : undefined;
}

/** Undefined where any key will do. */
export function knownKeys(schema: z.core.$ZodType): string[] | undefined {
  if (schema instanceof z.ZodObject) return Object.keys(schema.shape);
  const keyType = schema instanceof z.ZodRecord ? schema.keyType : undefined;
  return keyType instanceof z.ZodEnum ? keyType.options.map(String) : undefined;
}
