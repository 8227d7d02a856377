export const DEVICE_TABLES = `
  CREATE TABLE device_reports (
    headset_id INTEGER PRIMARY KEY REFERENCES headsets,
    at_ms INTEGER NOT NULL,
    report TEXT NOT NULL
  ) STRICT;
`;
