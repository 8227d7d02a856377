import type { Notice } from '../visit/notice.ts';
import type { Line } from './line.ts';

/** A line to say, or word of what kept a model's from being said. */
export type Narrated = { type: 'line'; line: Line } | Extract<Notice, { type: 'stopped' | 'fell-back' }>;
