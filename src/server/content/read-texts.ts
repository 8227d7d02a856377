import type { Problem } from '../../content/problem.ts';
import { reviewContent } from '../../evaluate/review/review-content.ts';
import { holdingsOf } from '../../models/content-folder.ts';
import { type Parcel, parcelOf } from '../workshop/parcel.ts';
import { type Marks, marksIn } from './marks.ts';
import type { Texts } from './texts.ts';

export interface Reading {
  /** Undefined if there is any problem. */
  parcel: Parcel | undefined;
  problems: Problem[];
  warnings: Problem[];
  marks: Marks;
}

/** Loads and reviews the texts. It takes a second or so, and runs in the workshop. */
export async function readTexts(texts: Texts, persona: string, contentDir: string): Promise<Reading> {
  const { pack, problems, warnings } = reviewContent(texts, {
    persona,
    holdings: await holdingsOf(contentDir),
  });
  return { parcel: pack && parcelOf(pack), problems, warnings, marks: marksIn(texts) };
}
