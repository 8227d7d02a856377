import type { Seal } from '../content/schema/court.ts';
import type { Language, Text } from '../content/schema/scalars.ts';

export const KEEPSAKE_PAGE_PATH = '/keepsake/';
export const KEEPSAKE_API_PATH = '/api/keepsake';
export const SHARED_PREFIX = 'chapter-';

/** The secret follows the `#`, which a browser sends to no server, proxy or other site. */
export function keepsakeLink(origin: string, secret: string): string {
  return `${origin}${KEEPSAKE_PAGE_PATH}#${secret}`;
}

/** The side of the paper in the whole numbers that brushwork is given in. */
export const PAPER_SIDE = 1000;

/** The brush at one point. y runs down, and dryness is in hundredths. */
export type BrushDab = [x: number, y: number, radius: number, dryness: number];

export interface Brushwork {
  character: string;
  strokes: BrushDab[][];
}

export const LIMITS = {
  storyChars: 2000,
  stories: 40,
  titleChars: 80,
  chapterChars: 20_000,
  photoBytes: 12_000_000,
  photoPixels: 110_000_000,
};

/** All that a keepsake's secret opens. */
export interface KeepsakePage {
  /** As it is printed. */
  code: string;
  timeZone: string;
  host: { name: Text; setting: Text; label: Text };
  name: string | null;
  /** How she came to address them. */
  title: Text | null;
  /** The latest first. There is at least one. */
  visits: [KeptVisit, ...KeptVisit[]];
  seals: Seal[];
  sealsInAll: number;
  topics: LearntTopic[];
  /** Null for a child, and for a visitor who did not let their words be kept. */
  memoir: Memoir | null;
}

export interface KeptVisit {
  atMs: number;
  /** The whole keepsake goes with its latest visit. */
  expiresAtMs: number;
  language: Language;
  letter: {
    /** The words of the season that head it. */
    opening: string | null;
    parts: string[];
    /** Some of it was in their own words, which were not kept. */
    isPartial: boolean;
    paperColour: string | null;
  };
  brushwork: Brushwork | null;
  parting: string;
}

export interface LearntTopic {
  id: string;
  title: Text;
  facts: { id: string; answer: Text; standing: 'attested' | 'contested' | 'imagined' }[];
  /** Only those of facts that a curator has approved. */
  sources: { title: string; url?: string }[];
}

export interface Memoir {
  stories: { id: number; text: string; language: Language; chapterId: number | null }[];
  /** `delayed` means that writing failed, and will be tried again. */
  progress: 'gathering' | 'writing' | 'delayed';
  /** Whether a model could be asked to write the next chapter. */
  hasModel: boolean;
  chapters: Chapter[];
}

/** What a chapter's own link shows: nothing else of the visitor. */
export interface SharedChapter {
  language: Language;
  title: string;
  text: string;
  isByModel: boolean;
  isEdited: boolean;
  /** A data URL. */
  photo: string | null;
}

export interface Chapter extends SharedChapter {
  id: number;
  /** It is a draft until it is published, and the page gives notice of it until it is read. */
  stage: 'new' | 'read' | 'published';
  shareToken: string | null;
}

/** Why a request was refused. The page has words for each. */
export type KeepsakeRefusal =
  | 'unknown'
  | 'bad-code'
  | 'too-many-tries'
  | 'too-often'
  | 'bad-input'
  | 'too-large'
  | 'not-a-photo'
  | 'too-many-stories'
  | 'no-memoir'
  | 'unread'
  | 'published'
  | 'draft';
