import { z } from 'zod';
import { FILE_LIMITS } from '../content/file-limits.ts';
import type { Problem } from '../content/problem.ts';
import { idSchema } from '../content/schema/scalars.ts';

export const STUDIO_PATH = '/api/curator/studio';

/** No segment may be empty, start with a dot or hold a separator, so a path cannot leave its folder. */
const CONTENT_PATH = /^(personas|activities)(\/[^\p{C}./\\:*?"<>|~][^\p{C}/\\:*?"<>|]*){1,6}\.ya?ml$/iu;

const contentPathSchema = z.string().max(240).regex(CONTENT_PATH, 'is not the path of a content file');
/** Null stands for no file. */
const fileTextSchema = z.string().max(FILE_LIMITS.characters).nullable();
const MOST_FILES = 200;

export const checkSchema = z.object({
  /** Texts that are not saved yet, laid over the draft. */
  files: z.array(z.object({ path: contentPathSchema, text: fileTextSchema })).max(MOST_FILES),
});

export const saveSchema = z.object({
  path: contentPathSchema,
  /** The text that the editor began from. What others have changed since then is kept. */
  base: fileTextSchema,
  text: fileTextSchema,
  /** Another's text that the editor has seen, and whose changes to the same lines they replace. */
  overrules: fileTextSchema.optional(),
});

export const approveSchema = z.object({
  path: contentPathSchema,
  fact: idSchema,
  /** The file as the curator read it. Nobody approves words that they have not seen. */
  base: fileTextSchema,
});
export const withdrawSchema = z.object({ fact: idSchema });
export const discardSchema = z.object({ path: contentPathSchema, revision: z.string().max(64) });

export const publishSchema = z.object({
  /** Of the draft whose changes the curator saw. */
  revision: z.string().max(64),
  note: z.string().trim().max(300).default(''),
});
export const rollBackSchema = z.object({
  entry: z.int(),
  /** The latest entry that the curator saw. */
  latest: z.int(),
});

export interface FileChange {
  path: string;
  before: string | null;
  after: string | null;
}

export interface DraftChange {
  path: string;
  /** Everyone who has saved it since it was last published. */
  editors: string[];
  atMs: number;
  /** The same lines have since been changed on disk. */
  clashes: boolean;
}

export interface StudioStatus {
  persona: string;
  /** What visitors get now. */
  version: string;
  languages: string[];
  /** Changes whenever any text of the draft or the folder does. */
  revision: string;
  changes: DraftChange[];
  withdrawn: string[];
  /** Why the files on disk are not the ones running. */
  diskProblems: Problem[];
  folder: string;
  /** Where the first publish will put a copy, if the content is inside an installation. */
  copyTo: string | null;
}

export interface DraftFiles {
  revision: string;
  texts: Record<string, string>;
}

export interface Findings {
  problems: Problem[];
  warnings: Problem[];
}

/** What a change of words has made out of date. */
export interface Retired {
  approvals: string[];
  recordings: string[];
}

export type Saved =
  | { outcome: 'saved'; text: string | null; retired: Retired }
  | { outcome: 'clash'; theirs: string | null; editors: string[] };

export interface Preview extends Findings {
  revision: string;
  changes: (DraftChange & FileChange)[];
  /** Withdrawn facts that she would speak again. */
  reinstated: string[];
  /** Facts whose answer is changed in one language and not in another. */
  lopsided: string[];
}

export interface Published {
  version: string;
  /** Set by the publish that made a copy outside the installation. */
  copiedTo: string | null;
}

export const sheetFormatSchema = z.object({ format: z.enum(['xlsx', 'csv']) });
export const sheetNameSchema = z.object({ name: z.string().min(1).max(255) });

export interface SheetImported {
  /** With any of these, nothing was taken. */
  problems: Problem[];
  /** What was passed over, and why. */
  notes: Problem[];
  /** The facts and sources that are new or changed. */
  ids: string[];
  retired: Retired;
}

export interface HistoryEntry {
  id: number;
  atMs: number;
  version: string;
  cause: 'disk' | 'publish' | 'roll-back' | 'withdrawal';
  /** Null for files found on disk. */
  who: string | null;
  /** The curator's own, the fact that was withdrawn, or the version that was gone back to. */
  note: string;
  /** The files that differ from the entry before. */
  paths: string[];
}
