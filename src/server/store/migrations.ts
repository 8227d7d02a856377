import { ACCESS_TABLES } from '../access/access-tables.ts';
import { CONTENT_TABLES } from '../content/content-tables.ts';
import { DEVICE_TABLES } from '../devices/device-tables.ts';
import { FLOOR_TABLES } from '../floor/floor-tables.ts';
import { KEEPSAKE_TABLES } from '../keepsakes/keepsake-tables.ts';
import { SPENDING_TABLES } from '../ladder/spending-tables.ts';
import { VISIT_TABLES } from '../records/visit-tables.ts';
import { TALLY_TABLES } from '../reports/tally-tables.ts';
import { REVIEW_TABLES } from '../review/review-tables.ts';
import { STUDIO_TABLES } from '../studio/studio-tables.ts';
import { GALLERY_TABLES } from './gallery-tables.ts';

/**
 * A store's version is the count of these that it has had. Once released, an entry is never changed or
 * moved: a later change is a new entry at the end.
 */
export const MIGRATIONS: readonly string[] = [
  [
    GALLERY_TABLES,
    ACCESS_TABLES,
    VISIT_TABLES,
    TALLY_TABLES,
    FLOOR_TABLES,
    DEVICE_TABLES,
    SPENDING_TABLES,
    CONTENT_TABLES,
    STUDIO_TABLES,
    REVIEW_TABLES,
    KEEPSAKE_TABLES,
  ].join(''),
];
