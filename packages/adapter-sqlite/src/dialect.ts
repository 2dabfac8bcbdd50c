import type { Dialect } from '@paddlock/adapter-sql';

export const sqliteDialect: Dialect = {
  keyType: 'TEXT',
  textType: 'TEXT',
  integerType: 'INTEGER',
  floatType: 'REAL',
  createTable({ name, columns, primaryKey, indexes = {} }) {
    const create = `CREATE TABLE IF NOT EXISTS ${name}`;
    if (primaryKey)
      return [`${create} (${columns.join(', ')}, PRIMARY KEY (${primaryKey})) STRICT, WITHOUT ROWID`];
    return [
      // This column is the rowid, with which SQLite ends every index.
      `${create} (row_position INTEGER PRIMARY KEY, ${columns.join(', ')}) STRICT`,
      `CREATE UNIQUE INDEX IF NOT EXISTS ${name}_by_id ON ${name} (id)`,
      ...Object.entries(indexes).map(
        ([index, indexed]) => `CREATE INDEX IF NOT EXISTS ${name}_${index} ON ${name} (${indexed})`,
      ),
    ];
  },
  findTable: (name) => `SELECT 1 FROM sqlite_schema WHERE type = 'table' AND name = '${name}'`,
  nowMs: "CAST(ROUND(unixepoch('subsec') * 1000) AS INTEGER)",
  usingIndex: (name) => `INDEXED BY ${name}`,
  usingPosition: 'NOT INDEXED',
  onDuplicate: (primaryKey) => `ON CONFLICT (${primaryKey}) DO UPDATE SET`,
  incoming: (column) => `excluded.${column}`,
};
