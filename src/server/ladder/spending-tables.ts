export const SPENDING_TABLES = `
  -- The day is the venue's own, as 2027-03-01.
  CREATE TABLE spending (
    day TEXT PRIMARY KEY,
    calls INTEGER NOT NULL,
    input_tokens INTEGER NOT NULL,
    cache_write_tokens INTEGER NOT NULL,
    cache_read_tokens INTEGER NOT NULL,
    output_tokens INTEGER NOT NULL,
    cost_usd REAL NOT NULL
  ) STRICT;
`;
