/** Tokens are held as hashes, so that a copy of the store signs nobody in and pairs nothing. */
export const ACCESS_TABLES = `
  CREATE TABLE accounts (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL UNIQUE COLLATE NOCASE,
    role TEXT NOT NULL,
    password_hash TEXT NOT NULL
  ) STRICT;

  CREATE TABLE logins (
    token_hash TEXT PRIMARY KEY,
    account_id INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    expires_at_ms INTEGER NOT NULL
  ) STRICT;

  -- A revoked headset keeps its row, without a token, so that its past visits keep their name.
  CREATE TABLE headsets (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL,
    token_hash TEXT UNIQUE,
    paired_at_ms INTEGER NOT NULL
  ) STRICT;
`;
