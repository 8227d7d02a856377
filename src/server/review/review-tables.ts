/** The words stay in the record that an item points to, so an item goes when its record expires or is erased. */
export const REVIEW_TABLES = `
  CREATE TABLE review_items (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    visit_id TEXT NOT NULL,
    seq INTEGER NOT NULL,
    kind TEXT NOT NULL,
    who TEXT,
    note TEXT,
    vector BLOB,
    outcome TEXT,
    fact TEXT,
    FOREIGN KEY (visit_id, seq) REFERENCES records ON DELETE CASCADE
  ) STRICT;
  CREATE UNIQUE INDEX review_items_by_record ON review_items (visit_id, seq, coalesce(who, ''));
  CREATE INDEX review_items_by_kind ON review_items (outcome IS NULL, kind);
`;
