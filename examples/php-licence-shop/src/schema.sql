CREATE TABLE IF NOT EXISTS licences (
  key TEXT PRIMARY KEY,
  -- A subscription's id, an order's id, or Paddle's id of a one-off sale from before Paddlock.
  sale TEXT NOT NULL,
  account TEXT NOT NULL,
  -- JSON: the seats of each product.
  products TEXT NOT NULL,
  active INTEGER NOT NULL,
  -- Null for a lifetime licence.
  expires_at TEXT
);
CREATE INDEX IF NOT EXISTS licences_by_sale ON licences (sale);
CREATE INDEX IF NOT EXISTS licences_by_account ON licences (account);

CREATE TABLE IF NOT EXISTS notices_seen (subject TEXT PRIMARY KEY, sequence INTEGER NOT NULL);
