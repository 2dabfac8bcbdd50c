import { type Dialect, LONGEST_KEY_BYTES } from '@paddlock/adapter-sql';

/** What MySQL 8 and MariaDB 10.6 both accept. All text is binary, so no character set touches it. */
export const mysqlDialect: Dialect = {
  keyType: `VARBINARY(${LONGEST_KEY_BYTES})`,
  textType: 'LONGBLOB',
  integerType: 'BIGINT',
  floatType: 'DOUBLE',
  keyParameter: 'CAST(? AS BINARY)',
  createTable({ name, columns, primaryKey, indexes = {} }) {
    const parts = [
      ...(primaryKey
        ? [...columns, `PRIMARY KEY (${primaryKey})`]
        : [
            'row_position BIGINT NOT NULL AUTO_INCREMENT PRIMARY KEY',
            ...columns,
            `UNIQUE KEY ${name}_by_id (id)`,
          ]),
      ...Object.entries(indexes).map(([index, indexed]) => `KEY ${name}_${index} (${indexed}, row_position)`),
    ];
    return [`CREATE TABLE IF NOT EXISTS ${name} (${parts.join(', ')}) ENGINE=InnoDB ROW_FORMAT=DYNAMIC`];
  },
  findTable: (name) =>
    `SELECT 1 FROM information_schema.tables WHERE table_schema = DATABASE() AND table_name = '${name}'`,
  // Any change to a table waits for the transactions that have used it.
  awaitWriters: "ALTER TABLE paddlock_migrations COMMENT = ''",
  // UNIX_TIMESTAMP(NOW(3)) goes through the session's time zone, where an hour a year comes twice.
  nowMs: "(TIMESTAMPDIFF(MICROSECOND, '1970-01-01', UTC_TIMESTAMP(3)) DIV 1000)",
  usingIndex: (name) => `FORCE INDEX (${name})`,
  usingPosition: 'FORCE INDEX (PRIMARY)',
  onDuplicate: () => 'ON DUPLICATE KEY UPDATE',
  incoming: (column) => `VALUES(${column})`,
};
