export const STUDIO_TABLES = `
  -- The draft is the folder with these laid over it. A null text is a file that is not there.
  CREATE TABLE draft_files (
    persona TEXT NOT NULL,
    path TEXT NOT NULL,
    base TEXT,
    text TEXT,
    editors TEXT NOT NULL,
    at_ms INTEGER NOT NULL,
    PRIMARY KEY (persona, path)
  ) STRICT;
`;
