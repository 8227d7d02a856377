export const CONTENT_TABLES = `
  -- Each text is held once, however many entries of the history have it.
  CREATE TABLE content_texts (digest TEXT PRIMARY KEY, text TEXT NOT NULL) STRICT;

  CREATE TABLE content_history (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    persona TEXT NOT NULL,
    folder TEXT NOT NULL,
    at_ms INTEGER NOT NULL,
    version TEXT NOT NULL,
    cause TEXT NOT NULL,
    who TEXT,
    note TEXT NOT NULL,
    -- JSON: each path's digest, and the paths that differ from the entry before.
    digests TEXT NOT NULL,
    paths TEXT NOT NULL
  ) STRICT;

  -- Withdrawals that are in force, and not yet written to the files.
  CREATE TABLE owed_withdrawals (
    persona TEXT NOT NULL,
    fact TEXT NOT NULL,
    who TEXT NOT NULL,
    PRIMARY KEY (persona, fact)
  ) STRICT;

  -- The words that each of an actor's recordings was first served for.
  CREATE TABLE recorded_words (
    path TEXT NOT NULL,
    bytes INTEGER NOT NULL,
    words TEXT NOT NULL,
    PRIMARY KEY (path, bytes)
  ) STRICT;
`;
