/** Counts by day, which name no visit. They outlast deletion and expiry, and a report reads nothing else. */
export const TALLY_TABLES = `
  CREATE TABLE tallies (
    measure TEXT NOT NULL,
    day TEXT NOT NULL,
    of TEXT NOT NULL,
    total INTEGER NOT NULL,
    PRIMARY KEY (measure, day, of)
  ) STRICT, WITHOUT ROWID;
`;
