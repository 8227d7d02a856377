/** Whatever else holds something of one visitor references `visits` with ON DELETE CASCADE. */
export const VISIT_TABLES = `
  CREATE TABLE visits (
    id TEXT PRIMARY KEY,
    headset_id INTEGER NOT NULL REFERENCES headsets,
    began_at_ms INTEGER NOT NULL,
    day TEXT NOT NULL,
    pack_version TEXT NOT NULL,
    language TEXT NOT NULL,
    audience TEXT NOT NULL,
    may_send INTEGER NOT NULL,
    may_keep INTEGER NOT NULL,
    phase TEXT NOT NULL DEFAULT 'greeting',
    activity TEXT,
    ended_at_ms INTEGER,
    ending TEXT,
    are_records_expired INTEGER NOT NULL DEFAULT 0
  ) STRICT;
  CREATE INDEX visits_by_time ON visits (began_at_ms);
  CREATE INDEX visits_by_day ON visits (day, headset_id);

  CREATE TABLE records (
    visit_id TEXT NOT NULL REFERENCES visits ON DELETE CASCADE,
    seq INTEGER NOT NULL,
    at_ms INTEGER NOT NULL,
    type TEXT NOT NULL,
    body TEXT NOT NULL,
    PRIMARY KEY (visit_id, seq)
  ) STRICT, WITHOUT ROWID;

  -- A headset that missed its receipt sends again, and must not bring a deleted visit back.
  CREATE TABLE erased_visits (id TEXT PRIMARY KEY) STRICT, WITHOUT ROWID;
`;
