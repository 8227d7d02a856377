import { resolve } from 'node:path';
import { type Command, InvalidArgumentError, Option } from 'commander';
import envPaths from 'env-paths';
import type { Pack } from '../content/pack.ts';
import { TIERS, type Tier } from '../engine/narrate/line.ts';
import { defaultContentDir, readPack } from '../models/content-folder.ts';
import { defaultModelsDir } from '../models/downloads/models-dir.ts';

/** The command line or a setting is wrong, as against what a file holds. */
export class UsageError extends Error {}

export interface ContentOptions {
  content?: string;
  persona?: string;
  models?: string;
  json: boolean;
}

export interface DataOptions {
  data?: string;
  json: boolean;
}

export interface VisitOptions extends ContentOptions {
  lang?: string;
  tier?: Tier;
  child: boolean;
  minutes?: number;
  seed?: number;
}

export function wholeNumber(min: number, max: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text);
    throw new InvalidArgumentError(`It must be a whole number from ${min} to ${max}.`);
  };
}

export function withContentOptions(command: Command): Command {
  return command
    .option(
      '--content <dir>',
      'a folder holding personas/ and activities/ (default: this one, else the shipped)',
    )
    .option('--persona <id>', 'which persona, where there are several')
    .option('--models <dir>', "the folder of models, or none (default: MUNAN_MODELS, else the user's cache)")
    .option('--json', 'print JSON Lines', false);
}

export function withVisitOptions(command: Command): Command {
  return command
    .option('--lang <code>', "her language, such as ko or en (default: that of the visitor's words)")
    .addOption(
      new Option(
        '--tier <tier>',
        'the top of the ladder (default: claude if ANTHROPIC_API_KEY is set)',
      ).choices(TIERS.filter((tier) => tier !== 'webllm')),
    )
    .option('--child', 'the visitor is a child', false)
    .option('--minutes <n>', 'the longest that the visit may last', wholeNumber(2, 60));
}

export function contentDirOf(options: ContentOptions): string {
  return resolve(options.content ?? defaultContentDir());
}

export function packOf(options: ContentOptions): Promise<Pack> {
  return readPack(contentDirOf(options), options.persona);
}

export function dataDirOf({ data }: DataOptions): string {
  return resolve(data ?? envPaths('munan', { suffix: '' }).data);
}

export function modelsDirOf({ models }: ContentOptions): string | null {
  return models === 'none' ? null : resolve(models ?? defaultModelsDir());
}
