export const FLOOR_TABLES = `
  CREATE TABLE floor_alerts (
    headset INTEGER NOT NULL,
    id TEXT NOT NULL,
    kind TEXT NOT NULL,
    at_ms INTEGER NOT NULL,
    is_open INTEGER NOT NULL,
    PRIMARY KEY (headset, id)
  ) STRICT;

  CREATE TABLE floor_orders (name TEXT PRIMARY KEY, value TEXT NOT NULL) STRICT;
`;
