/** All of one visitor hangs from their row of `keepsakes`, and goes with it. */
export const KEEPSAKE_TABLES = `
  CREATE TABLE keepsakes (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    code TEXT NOT NULL UNIQUE,
    secret TEXT NOT NULL UNIQUE,
    last_visit_at_ms INTEGER NOT NULL,
    stories_added INTEGER NOT NULL DEFAULT 0
  ) STRICT;

  -- A return visit may still be on a headset when its keepsake is deleted, and must not bring that back.
  CREATE TABLE erased_keepsakes (secret_hash TEXT PRIMARY KEY) STRICT, WITHOUT ROWID;

  CREATE TABLE keepsake_leaves (
    visit_id TEXT PRIMARY KEY REFERENCES visits ON DELETE CASCADE,
    keepsake_id INTEGER NOT NULL REFERENCES keepsakes ON DELETE CASCADE,
    seq INTEGER NOT NULL,
    at_ms INTEGER NOT NULL,
    leaf TEXT NOT NULL
  ) STRICT;
  CREATE INDEX leaves_by_keepsake ON keepsake_leaves (keepsake_id);

  -- So a keepsake expires, and is deleted again after a restore, with the last of its visits.
  CREATE TRIGGER keepsake_follows_visits AFTER DELETE ON keepsake_leaves
  WHEN NOT EXISTS (SELECT 1 FROM keepsake_leaves WHERE keepsake_id = old.keepsake_id)
  BEGIN
    DELETE FROM keepsakes WHERE id = old.keepsake_id;
  END;

  -- Once a keepsake has expired, its moods stay in the chart as nobody's.
  CREATE TABLE moods (
    keepsake_id INTEGER REFERENCES keepsakes ON DELETE SET NULL,
    day TEXT NOT NULL,
    moment TEXT NOT NULL,
    score INTEGER NOT NULL,
    UNIQUE (keepsake_id, day, moment)
  ) STRICT;
  CREATE INDEX moods_by_day ON moods (day);

  CREATE TABLE chapters (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    keepsake_id INTEGER NOT NULL REFERENCES keepsakes ON DELETE CASCADE,
    language TEXT NOT NULL,
    title TEXT NOT NULL,
    text TEXT NOT NULL,
    is_by_model INTEGER NOT NULL,
    is_edited INTEGER NOT NULL DEFAULT 0,
    stage TEXT NOT NULL DEFAULT 'new' CHECK (stage IN ('new', 'read', 'published')),
    share_token TEXT UNIQUE CHECK (share_token IS NULL OR stage = 'published'),
    photo BLOB
  ) STRICT;
  CREATE INDEX chapters_by_keepsake ON chapters (keepsake_id);

  CREATE TABLE stories (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    keepsake_id INTEGER NOT NULL REFERENCES keepsakes ON DELETE CASCADE,
    chapter_id INTEGER REFERENCES chapters ON DELETE CASCADE,
    language TEXT NOT NULL,
    text TEXT NOT NULL,
    may_send INTEGER NOT NULL
  ) STRICT;
  CREATE INDEX stories_by_keepsake ON stories (keepsake_id);
  CREATE INDEX stories_by_chapter ON stories (chapter_id);

  -- A row is a chapter that is owed. It goes in the transaction that stores the chapter.
  CREATE TABLE chapter_jobs (
    keepsake_id INTEGER PRIMARY KEY REFERENCES keepsakes ON DELETE CASCADE,
    due_at_ms INTEGER NOT NULL,
    failures INTEGER NOT NULL DEFAULT 0
  ) STRICT;
`;
